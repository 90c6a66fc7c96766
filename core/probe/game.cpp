#include "core/probe/game.h"

#include "core/model/utf8_text.h"
#include "core/syntax/instrument.h"

#include <fmt/format.h>

#include <algorithm>

namespace ponglab::probe {
namespace {

struct ProbeFile {
    std::string_view name; // with no suffix
    std::string_view text;
};

constexpr auto pythonProbe = std::to_array<ProbeFile>({
#include "python_probe_rows.inc"
});
constexpr auto loveProbe = std::to_array<ProbeFile>({
#include "love_probe_rows.inc"
});
constexpr auto canvasProbe = std::to_array<ProbeFile>({
#include "canvas_probe_rows.inc"
});

bool isPage(const std::string& file) {
    return !file.ends_with("js");
}

// Nobody's bug is in there, and it would take long to trace.
bool isLibrary(const std::string& text) {
    return text.size() > 200'000 || std::ssize(text) > 300 * (std::ranges::count(text, '\n') + 5);
}

std::string asLiteral(std::string_view text) {
    std::string literal = "\"";
    for (const char letter : withoutByteOrderMark(text)) {
        const bool isPlain =
            static_cast<unsigned char>(letter) >= ' ' && letter != '"' && letter != '\\';
        literal += isPlain ? std::string(1, letter) : fmt::format("\\x{:02x}", int{letter});
    }
    return literal + "\"";
}

std::string canvasProgram(const Game& game, std::string_view mode, std::uint32_t seed) {
    std::string files;
    std::string traced;
    int count = 0;
    for (const auto& [file, text] : game.sources) {
        const bool isOwn = isPage(file) ? file == game.entry : !isLibrary(text);
        files +=
            fmt::format("{}: {},\n", asLiteral(file),
                        asLiteral(isOwn ? instrumented(outlineOf(game, file), count++) : text));
        traced += isOwn ? asLiteral(file) + "," : "";
    }
    std::string pictures;
    for (const auto& [file, size] : game.pictures) {
        pictures += fmt::format("{}: [{}, {}],", asLiteral(file), size.x, size.y);
    }
    std::string program = "(() => {\nconst parts = {\n";
    for (const ProbeFile& part : canvasProbe) {
        program += fmt::format("{}(exports, require) {{\n{}}},\n", part.name, part.text);
    }
    return program +
           fmt::format("}};\nconst made = {{game: {{mode: '{}', seed: {}, page: {}, traced: [{}], "
                       "pictures: {{{}}}, files: {{{}}}}}}};\n",
                       mode, seed, asLiteral(game.entry), traced, pictures, files) +
           "const use = (name) => made[name] || (parts[name](made[name] = {}, use), made[name]);\n"
           "use('host');\n})();\n";
}

} // namespace

std::string nameOf(const Place& place) {
    return place.line > 0 ? fmt::format("{}:{}", place.file, place.line) : place.file;
}

syntax::Outline outlineOf(const Game& game, const std::string& file) {
    const auto found = game.sources.find(file);
    return {found == game.sources.end() ? "" : found->second, game.language,
            game.language == Language::JavaScript && isPage(file)};
}

Staging stagingOf(const Game& game, Use use, std::uint32_t seed) {
    const std::string mode = use == Use::Test ? "test" : "watch";
    if (game.language == Language::JavaScript) {
        return {game.language,
                {{"probe.cjs", canvasProgram(game, mode, seed)}},
                "probe.cjs",
                {"{game}"}};
    }
    Staging staging{game.language, {}, "game", {mode, std::to_string(seed)}};
    for (const auto& [file, text] : game.sources) {
        const bool givesWay =
            game.language == Language::Lua && (file == "main.lua" || file == "conf.lua");
        staging.files[(givesWay ? "game/probe_own_" : "game/") + file] = text;
    }
    if (game.language == Language::Lua) {
        for (const ProbeFile& part : loveProbe) {
            staging.files[fmt::format("game/{}.lua", part.name)] = part.text;
        }
        return staging;
    }
    for (const ProbeFile& part : pythonProbe) {
        staging.files[fmt::format("probe/{}.py", part.name)] = part.text;
    }
    staging.program = "probe/probe_main.py";
    staging.arguments.insert(staging.arguments.end(), {"{game}", game.entry});
    return staging;
}

} // namespace ponglab::probe
