#include "core/script/lua/output.h"

#include "core/model/utf8_text.h"
#include "core/script/line_steps.h"
#include "core/script/lua/library.h"
#include "core/script/lua/lua_api.h"
#include "core/script/lua/narrator.h"
#include "core/script/lua/sandbox.h"

namespace ponglab::script {
namespace {

Vec2 pairAt(lua_State* lua, int index) {
    const Vec2 pair{lua_tonumber(lua, index), lua_tonumber(lua, index + 1)};
    if (std::isnan(pair.x) || std::isnan(pair.y)) {
        raise(lua, "This would draw at NaN, which is not a number. Was there a division by zero?");
    }
    return pair;
}

} // namespace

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
    if (Trace* output = Sandbox::of(lua).output) {
        addDrawing(*output, {drawing.kind, drawing.place, drawing.extent, textOf(lua, 6)});
    }
    return 0;
}

} // namespace ponglab::script
