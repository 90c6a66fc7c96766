#include "core/script/output.h"

#include "core/script/library.h"
#include "core/script/lua_api.h"
#include "core/script/narrator.h"
#include "core/script/sandbox.h"

namespace ponglab::script {
namespace {

constexpr double farthestDrawn = 1e7; // px

Vec2 pairAt(lua_State* lua, int index) {
    const Vec2 pair{lua_tonumber(lua, index), lua_tonumber(lua, index + 1)};
    if (std::isnan(pair.x) || std::isnan(pair.y)) {
        raise(lua, "This would draw at NaN, which is not a number. Was there a division by zero?");
    }
    return closestPoint(boxAround({}, farthestDrawn), pair);
}

// Of the character that a text starts with, or 0 if those bytes are none.
std::size_t characterLength(std::string_view text) {
    const auto byte = [&](std::size_t at) {
        return at < text.size() ? static_cast<unsigned char>(text[at]) : 0U;
    };
    const unsigned lead = byte(0);
    // The first lead byte of each length, and the first that is none.
    constexpr std::array<unsigned, 4> leads{0xC2, 0xE0, 0xF0, 0xF5};
    const std::size_t length =
        lead < 0x80 ? 1 : 1 + (std::ranges::upper_bound(leads, lead) - leads.begin());
    if (lead >= 0x80 && (length == 1 || length > 4)) {
        return 0;
    }
    const unsigned low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    const unsigned high = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    for (std::size_t at = 1; at < length; ++at) {
        if (byte(at) < (at == 1 ? low : 0x80) || byte(at) > (at == 1 ? high : 0xBF)) {
            return 0;
        }
    }
    return length;
}

} // namespace

std::string printable(std::string_view text) {
    std::string clean;
    while (!text.empty()) {
        const std::size_t length = characterLength(text);
        const bool control = length == 1 && (text[0] < ' ' || text[0] == '\x7f');
        clean += length == 0 ? "?" : control ? " " : text.substr(0, length);
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return clean;
}

int printValues(lua_State* lua) {
    Sandbox& sandbox = Sandbox::of(lua);
    sandbox.charge(10 * lua_gettop(lua));
    const bool kept =
        sandbox.output != nullptr && std::ssize(sandbox.output->printed) < maxPrintedLines;
    if (!kept && sandbox.narrator == nullptr) {
        return 0;
    }
    std::string line;
    for (int index = 1; index <= lua_gettop(lua) && line.size() < maxTextBytes; ++index) {
        line += (index > 1 ? "  " : "") + printable(textOf(lua, index));
    }
    if (kept) {
        sandbox.output->printed.push_back(line);
    } else {
        sandbox.narrator->onPrint(lua, line);
    }
    return 0;
}

int drawShape(lua_State* lua) {
    const Drawing drawing{static_cast<Drawing::Kind>(lua_tointeger(lua, 1)), pairAt(lua, 2),
                          pairAt(lua, 4)};
    Trace* output = Sandbox::of(lua).output;
    if (output != nullptr && std::ssize(output->drawings) < maxDrawings) {
        constexpr std::size_t longestLabel = 80;
        output->drawings.push_back(drawing);
        output->drawings.back().text = printable(textOf(lua, 6).substr(0, longestLabel));
    }
    return 0;
}

} // namespace ponglab::script
