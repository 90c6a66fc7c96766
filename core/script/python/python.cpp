#include "core/script/python/python.h"

#include "core/script/python/asking.h"
#include "core/script/python/lexer.h"
#include "core/script/python/whole_game.h"

namespace ponglab {
namespace {

constexpr std::array idlePython{
    IdleCode{"update", "def update(*_): pass\n"},
    IdleCode{"bounce", "def bounce(*_): pass\n"},
    IdleCode{"steer", "def steer(*_): return 0\n"},
    IdleCode{"collide", "def collide(*_): pass\n"},
};

std::vector<Word> pythonVocabulary() {
    return vocabularyWith({
        {"", "paddles", "", "The list of paddles, from paddles[0]."},
        {"", "vec", "(x, y)", "A vector, with + - * / and .dot(v), .cross(v), .length(), .unit()."},
        {"", "random", "", "Random numbers that follow the scene's seed. Import it first."},
        {"", "abs", "(x)", "x without its sign."},
        {"", "min", "(a, b, ...)", "The least."},
        {"", "max", "(a, b, ...)", "The greatest."},
        {"", "round", "(x)", "The nearest whole number."},
        {"", "len", "(items)", "How many there are."},
        {"", "range", "(count)", "0, 1, 2 and so on: for i in range(count):"},
        {"", "enumerate", "(items)", "Each with its place: for i, p in enumerate(paddles):"},

        {"math", "sqrt", "(x)", "The square root."},
        {"math", "hypot", "(x, y)", "The length of (x, y)."},
        {"math", "floor", "(x)", "Rounded down to a whole number."},
        {"math", "ceil", "(x)", "Rounded up to a whole number."},
        {"math", "copysign", "(x, y)", "The size of x, with the sign of y."},
        {"math", "sin", "(radians)", "The sine."},
        {"math", "cos", "(radians)", "The cosine."},
        {"math", "tan", "(radians)", "The tangent."},
        {"math", "asin", "(x)", "The angle with this sine, in radians."},
        {"math", "acos", "(x)", "The angle with this cosine, in radians."},
        {"math", "atan", "(slope)", "The angle with this tangent, in radians."},
        {"math", "atan2", "(y, x)", "The direction of (x, y), in radians."},
        {"math", "radians", "(degrees)", "Degrees as radians."},
        {"math", "degrees", "(radians)", "Radians as degrees."},
        {"math", "exp", "(x)", "e to the power x."},
        {"math", "log", "(x, base)", "The logarithm; with no base, the natural one."},
        {"math", "pi", "", "3.14159…"},
        {"math", "e", "", "2.71828…"},
        {"math", "inf", "", "Larger than any number."},

        {"random", "random", "()", "A number from 0 to 1."},
        {"random", "uniform", "(low, high)", "A number in that range."},
        {"random", "randint", "(low, high)", "A whole number in that range, with both ends."},
        {"random", "choice", "(items)", "One of them."},
    });
}

} // namespace

const ScriptLanguage& pythonLanguage() {
    static const ScriptLanguage language{
        .id = "python",
        .label = "Python",
        .extension = "py",
        .commentSign = "#",
        .functionWord = "def",
        .keywords = python::keywords,
        .tokenize = python::tokenize,
        .vocabulary = pythonVocabulary(),
        .idleCode = idlePython,
        .indentStep = python::indentStep,
        .indentFor = python::indentFor,
        .closingLine = R"(^\s*((else|finally|except):|(elif|except) |[)\]}])$)",
        .longOpening = R"("""|''')",
        .load = python::load,
        .run = python::run,
        .isWholeGame = python::isWholeGame,
        .gameAround = python::gameAround};
    return language;
}

} // namespace ponglab
