#include "core/script/lua/lua.h"

#include "core/script/lua/lexer.h"
#include "core/script/lua/runner.h"

namespace ponglab {
namespace {

constexpr int luaIndentStep = 2;

constexpr std::array idleLua{
    IdleCode{"update", "function update() end\n"},
    IdleCode{"bounce", "function bounce() end\n"},
    IdleCode{"steer", "function steer() return 0 end\n"},
    IdleCode{"collide", "function collide() end\n"},
    IdleCode{"update",
             "function update(b, _, _, dt) b.x, b.y = b.x + b.vx * dt, b.y + b.vy * dt end", true},
    IdleCode{"steer", "function steer() return 1 end", true},
    IdleCode{"steer", "function steer() return -1 end", true},
};

int luaIndentFor(std::string_view above, std::string_view line) {
    std::vector<int> openedOn; // the lines of the blocks that are still open
    for (const script::Token& token : script::tokenize(above)) {
        if (token.isOneOf("function if do repeat { (")) {
            openedOn.push_back(token.line);
        } else if (token.isOneOf("end until } )") && !openedOn.empty()) {
            openedOn.pop_back();
        }
    }
    if (openedOn.empty()) {
        return 0;
    }
    const std::vector<script::Token> tokens = script::tokenize(line);
    const bool closes = !tokens.empty() && tokens.front().isOneOf("end else elseif until } )");
    return script::marginOfLine(above, openedOn.back()) + (closes ? 0 : luaIndentStep);
}

std::vector<Word> luaVocabulary() {
    return vocabularyWith({
        {"", "paddles", "", "The list of paddles, from paddles[1]."},
        {"", "vec", "(x, y)", "A vector, with + - * / and :dot(v), :cross(v), :length(), :unit()."},
        {"", "ipairs", "(list)", "Goes through a list: for i, paddle in ipairs(paddles) do"},
        {"", "pairs", "(table)", "Goes through a table's keys, in sorted order."},
        {"", "tostring", "(value)", "A value as text."},
        {"", "tonumber", "(text)", "A text as a number, or nil."},
        {"", "type", "(value)", "\"number\", \"boolean\", \"nil\" and so on."},
        {"", "assert", "(condition, message)",
         "Stops with the message unless the condition holds."},
        {"", "error", "(message)", "Stops with the message."},

        {"math", "abs", "(x)", "x without its sign."},
        {"math", "min", "(a, b, ...)", "The least."},
        {"math", "max", "(a, b, ...)", "The greatest."},
        {"math", "floor", "(x)", "Rounded down to a whole number."},
        {"math", "ceil", "(x)", "Rounded up to a whole number."},
        {"math", "sqrt", "(x)", "The square root."},
        {"math", "sin", "(radians)", "The sine."},
        {"math", "cos", "(radians)", "The cosine."},
        {"math", "tan", "(radians)", "The tangent."},
        {"math", "asin", "(x)", "The angle with this sine, in radians."},
        {"math", "acos", "(x)", "The angle with this cosine, in radians."},
        {"math", "atan", "(y, x)", "The direction of (x, y), in radians."},
        {"math", "rad", "(degrees)", "Degrees as radians."},
        {"math", "deg", "(radians)", "Radians as degrees."},
        {"math", "exp", "(x)", "e to the power x."},
        {"math", "log", "(x, base)", "The logarithm; with no base, the natural one."},
        {"math", "fmod", "(a, b)", "The remainder of a / b, with the sign of a."},
        {"math", "modf", "(x)", "The whole part and the rest."},
        {"math", "random", "(low, high)",
         "A whole number in that range; with no range, a number from 0 to 1. It follows the "
         "scene's seed."},
        {"math", "pi", "", "3.14159…"},
        {"math", "huge", "", "Larger than any number."},

        {"table", "insert", "(list, value)",
         "Adds to the end of a list; with (list, place, value), at that place."},
        {"table", "remove", "(list, place)", "Takes an item out; with no place, the last."},
        {"table", "sort", "(list, less)", "Sorts a list. Equal items keep their order."},
        {"table", "concat", "(list, separator, first, last)", "Joins a list into one text."},
        {"table", "unpack", "(list, first, last)", "A list's items, as separate values."},

        {"string", "format", "(pattern, value, ...)", "Text such as string.format(\"%.1f\", x)."},
        {"string", "sub", "(text, first, last)", "A part of a text."},
        {"string", "len", "(text)", "Its length in bytes."},
    });
}

} // namespace

const ScriptLanguage& luaLanguage() {
    static const ScriptLanguage lua{
        .id = "lua",
        .label = "Lua",
        .extension = "lua",
        .isBuiltIn = true,
        .commentSign = "--",
        .functionWord = "function",
        .keywords = script::luaKeywords,
        .tokenize = script::tokenize,
        .vocabulary = luaVocabulary(),
        .idleCode = idleLua,
        .indentStep = luaIndentStep,
        .indentFor = luaIndentFor,
        // `end` moves left as it is typed, and back if it turns out to be `ending`.
        .closingLine = R"(^\s*((end|else|elseif|until)\w?|\})$)",
        .longOpening = R"((?:--)?\[(=*)\[(?!.*\]\1\]))",
        .load = script::loadLua,
        .run = script::runCall};
    return lua;
}

} // namespace ponglab
