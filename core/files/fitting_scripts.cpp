#include "core/files/fitting_scripts.h"

#include "core/files/bundled_scripts.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

namespace ponglab {
namespace {

const std::vector<BundledScript> fullFiles{
#include "full_twin_rows.inc"
};

// Empty if there is none.
std::string_view fullFile(std::string_view stem, const ScriptLanguage& language) {
    const auto found = std::ranges::find(fullFiles, language.fileName(stem), &BundledScript::file);
    return found == fullFiles.end() ? "" : found->text;
}

std::vector<std::string_view> piecesOfScript(std::string_view text, std::string_view between) {
    std::vector<std::string_view> pieces;
    for (std::size_t at = 0; at < text.size(); at += pieces.back().size() + between.size()) {
        pieces.push_back(text.substr(at, text.find(between, at) - at));
    }
    return pieces;
}

// The module that a line imports or requires. Empty for any other line.
std::string_view moduleNamedIn(std::string_view line) {
    if (line.starts_with("from ") || line.starts_with("import ")) {
        return piecesOfScript(line, " ")[1];
    }
    return line.ends_with("\"))") && line.find("require(") != std::string_view::npos
               ? piecesOfScript(line, "\"")[1]
               : "";
}

class JoinedScript {
public:
    explicit JoinedScript(const ScriptLanguage& language) : language_(&language) {}

    // After the helpers that it needs.
    void add(std::string_view text) {
        std::string body;
        for (const std::string_view line : piecesOfScript(text, "\n")) {
            if (const std::string_view needed = moduleNamedIn(line); !needed.empty()) {
                need(needed, line);
            } else if (!line.starts_with("return ") && !(body.empty() && line.empty())) {
                body += fmt::format("{}\n", line);
            }
        }
        bodies_.push_back(body.substr(0, body.find_last_not_of('\n') + 2));
    }

    std::string text() const {
        if (ownNames_.empty()) {
            return fmt::format("\n{}", fmt::join(bodies_, "\n"));
        }
        return fmt::format("{}{}from ponglab import {}\n\n\n{}", fmt::join(libraries_, "\n"),
                           libraries_.empty() ? "" : "\n\n", fmt::join(ownNames_, ", "),
                           fmt::join(bodies_, "\n\n"));
    }

private:
    void need(std::string_view name, std::string_view line) {
        if (const std::string_view helpers = fullFile(name, *language_); !helpers.empty()) {
            if (added_.insert(name).second) {
                add(helpers);
            }
        } else if (name == "ponglab") {
            const auto names = piecesOfScript(piecesOfScript(line, " import ")[1], ", ");
            ownNames_.insert(names.begin(), names.end());
        } else {
            libraries_.insert(line);
        }
    }

    const ScriptLanguage* language_;
    std::set<std::string_view> added_;
    std::set<std::string_view, std::greater<>> libraries_; // so `import` comes before `from`
    std::set<std::string_view> ownNames_;
    std::vector<std::string> bodies_;
};

} // namespace

std::string fullTwinOf(std::string_view id, const ScriptLanguage& language, bool ballsMeet) {
    const std::string_view text = fullFile(id, language);
    if (text.empty()) {
        return {};
    }
    std::size_t titleEnd = 0;
    while (text.substr(titleEnd).starts_with(language.commentSign)) {
        titleEnd = text.find('\n', titleEnd) + 1;
    }
    JoinedScript script(language);
    script.add(text.substr(titleEnd));
    if (ballsMeet && text.find("update(") != std::string_view::npos) {
        const std::string_view own = fullFile(fmt::format("{}-collide", id), language);
        script.add(own.empty() ? fullFile("collide", language) : own);
    }
    return std::string(text.substr(0, titleEnd)) + script.text();
}

std::string starterFitting(const Parameters& parameters, std::string_view sort,
                           const ScriptLanguage& language) {
    if (sort != "method" || isPlainPong(parameters)) {
        return std::string(starterOf(sort, language));
    }
    std::vector<std::string_view> paragraphs =
        piecesOfScript(starterOf("full-method", language), "\n\n");
    for (const auto& [isThere, sign] : {std::pair{parameters.gravity != Vec2{}, "court.gravity"},
                                        {parameters.paddleCount() > 0, "p.width"},
                                        {!parameters.obstacles.empty(), "court.obstacles"},
                                        {parameters.collision.betweenBalls, "collide("}}) {
        if (const std::string_view word = sign; !isThere) {
            std::erase_if(paragraphs, [word](std::string_view paragraph) {
                return paragraph.find(word) != std::string_view::npos;
            });
        }
    }
    return fmt::format("{}{}", fmt::join(paragraphs, "\n\n"),
                       paragraphs.back().ends_with('\n') ? "" : "\n");
}

} // namespace ponglab
