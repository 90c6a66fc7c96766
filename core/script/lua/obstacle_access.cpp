#include "core/script/lua/obstacle_access.h"

#include "core/script/lua/lua_api.h"
#include "core/script/lua/narrator.h"
#include "core/script/lua/sandbox.h"

#include <fmt/format.h>

namespace ponglab::script {
namespace {

int hitsLeft(const Call& call, int place) {
    const int hits = listOf(call.obstacles)[place].hits;
    return hits == 0 ? 0 : hits - static_cast<int>(std::ranges::count(call.struck, place));
}

bool isGone(const Call& call, int place) {
    return listOf(call.obstacles)[place].hits > 0 && hitsLeft(call, place) == 0;
}

// It knows its obstacle, so o.hit() and o:hit() are the same.
int hitObstacle(lua_State* lua) {
    Sandbox& sandbox = Sandbox::of(lua);
    Call& call = *sandbox.call;
    const int place = static_cast<int>(lua_tointeger(lua, lua_upvalueindex(1)));
    if (call.function != Function::Update) {
        raise(lua, "Only update can hit an obstacle.");
    }
    if (std::ssize(call.struck) == maxHitsInACall) {
        raise(lua, fmt::format("This is more than {} hits in one tick. Is hit() in a loop that "
                               "never ends?",
                               maxHitsInACall));
    }
    if (!isGone(call, place)) {
        call.struck.push_back(place);
    }
    if (sandbox.narrator != nullptr) {
        sandbox.narrator->onHit(lua);
    }
    return 0;
}

} // namespace

bool pushOfObstacle(lua_State* lua, const Call& call, int place, std::string_view name) {
    const StandingObstacle& obstacle = listOf(call.obstacles)[place];
    for (const auto& [field, number] :
         {std::pair<std::string_view, double>{"x", obstacle.position.x},
          {"y", obstacle.position.y},
          {"width", obstacle.size.x},
          {"height", obstacle.size.y},
          {"angle", obstacle.angle},
          {"radius", obstacle.radius}}) {
        if (name == field) {
            lua_pushnumber(lua, number);
            return true;
        }
    }
    if (name == "shape") {
        lua_pushstring(lua, obstacle.shape == ObstacleShape::Circle ? "circle" : "box");
    } else if (name == "hits") {
        lua_pushinteger(lua, hitsLeft(call, place));
    } else if (name == "gone") {
        lua_pushboolean(lua, isGone(call, place) ? 1 : 0);
    } else if (name == "hit") {
        lua_pushinteger(lua, place);
        lua_pushcclosure(lua, hitObstacle, 1);
    } else {
        return false;
    }
    return true;
}

} // namespace ponglab::script
