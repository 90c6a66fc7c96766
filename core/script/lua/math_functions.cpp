// The C library's last bits differ by machine, and Lua's random numbers by run.
//
// Recordings of scripts hold the results of these formulas, so their bits must stay as they are.
#include "core/geometry/portable_math.h"
#include "core/script/lua/replacements.h"
#include "core/script/lua/sandbox.h"

#include <bit>

namespace ponglab::script {
namespace {

template <double (*Compute)(double)>
int ofOneNumber(lua_State* lua) {
    lua_pushnumber(lua, Compute(luaL_checknumber(lua, 1)));
    return 1;
}

double tangent(double angle) {
    return portable::sin(angle) / portable::cos(angle);
}

double arcSine(double x) {
    return portable::atan2(x, std::sqrt((1 - x) * (1 + x)));
}

double arcCosine(double x) {
    return portable::atan2(std::sqrt((1 - x) * (1 + x)), x);
}

int angleOfSlope(lua_State* lua) {
    const double y = luaL_checknumber(lua, 1);
    lua_pushnumber(lua, portable::atan2(y, luaL_optnumber(lua, 2, 1)));
    return 1;
}

// Beside a whole number the last bit decides what math.floor gives, so there it must be Lua's.
double logarithmOf(double x, std::optional<double> base) {
    const double rough = base ? portable::log(x) / portable::log(*base) : portable::log(x);
    const double whole = std::round(rough);
    if (!(std::abs(rough - whole) < 1e-14 * std::abs(whole))) {
        return rough;
    }
    const portable::TwoParts top = portable::preciseLog(x);
    if (!base) {
        return top.sum();
    }
    const portable::TwoParts bottom = portable::preciseLog(*base);
    if (*base != 2 && *base != 10) {
        return top.sum() / bottom.sum();
    }
    // For these Lua calls log2 and log10, which round only once.
    const double excess = (top.head - whole * bottom.head) + (top.tail - whole * bottom.tail);
    return whole + excess / bottom.sum();
}

int logarithm(lua_State* lua) {
    const double x = luaL_checknumber(lua, 1);
    const std::optional<double> base =
        lua_isnoneornil(lua, 2) ? std::nullopt : std::optional{luaL_checknumber(lua, 2)};
    lua_pushnumber(lua, logarithmOf(x, base));
    return 1;
}

double nextShare(Call& call) {
    return draw(call.stream, call.draws++);
}

// From 0 to `most`, both included.
lua_Unsigned randomUpTo(Call& call, lua_Unsigned most) {
    const auto below = [&](double count) {
        return static_cast<lua_Unsigned>(nextShare(call) * count);
    };
    if (most < lua_Unsigned{1} << 53U) {
        return below(static_cast<double>(most + 1));
    }
    // One share has too few bits to reach every number.
    while (true) {
        const lua_Unsigned upper = below(0x1p32) << 32U;
        const lua_Unsigned bits = (upper | below(0x1p32)) >> std::countl_zero(most);
        if (bits <= most) {
            return bits;
        }
    }
}

int randomNumber(lua_State* lua) {
    Call& call = *Sandbox::of(lua).call;
    if (call.function == Function::TopLevel) {
        raise(lua, "math.random works only inside update, bounce or steer.");
    }
    const int count = lua_gettop(lua);
    if (count == 0) {
        lua_pushnumber(lua, nextShare(call));
        return 1;
    }
    if (count > 2) {
        raise(lua, "wrong number of arguments");
    }
    lua_Integer low = count == 2 ? luaL_checkinteger(lua, 1) : 1;
    lua_Integer high = luaL_checkinteger(lua, count);
    if (count == 1 && high == 0) { // Lua's way to ask for any integer at all
        low = LUA_MININTEGER;
        high = LUA_MAXINTEGER;
    }
    luaL_argcheck(lua, low <= high, count, "interval is empty");
    const auto first = static_cast<lua_Unsigned>(low);
    const lua_Unsigned offset = randomUpTo(call, static_cast<lua_Unsigned>(high) - first);
    lua_pushinteger(lua, static_cast<lua_Integer>(first + offset));
    return 1;
}

} // namespace

void replaceMathFunctions(lua_State* lua) {
    replaceFunctions(lua, LUA_MATHLIBNAME,
                     {{"sin", ofOneNumber<portable::sin>},
                      {"cos", ofOneNumber<portable::cos>},
                      {"tan", ofOneNumber<tangent>},
                      {"asin", ofOneNumber<arcSine>},
                      {"acos", ofOneNumber<arcCosine>},
                      {"atan", angleOfSlope},
                      {"exp", ofOneNumber<portable::exp>},
                      {"log", logarithm},
                      {"random", randomNumber}});
}

} // namespace ponglab::script
