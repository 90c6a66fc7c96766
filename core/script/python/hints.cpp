#include "core/script/python/hints.h"

#include "core/model/spelling.h"
#include "core/script/advice.h"
#include "core/script/python/lexer.h"
#include "core/script/python/python.h"

namespace ponglab::python {
namespace {

using script::has;
using script::Hint;
using script::quotedIn;
using script::Token;

constexpr std::array foreignTokens{
    Hint{"function", "Python starts a function with def, and ends that line with a colon."},
    Hint{"local let var const", "Python needs no {0}. Just write: name = value"},
    Hint{"then do", "Python ends this line with a colon, not with {0}."},
    Hint{"elseif", "Python writes elif, not elseif."},
    Hint{"~=", "Python writes \"not equal\" as !=."},
    Hint{"&&", "Python writes and, not &&."},
    Hint{"||", "Python writes or, not ||."},
    Hint{"!", "Python writes not, where some languages write !."},
};

constexpr std::array foreignNames{
    Hint{"true false", "Python writes True and False with a capital letter."},
    Hint{"nil null none", "Python writes None, not {0}."},
    Hint{"end", "Python needs no end: a block ends where its indent ends."},
    Hint{"math random copy itertools", "Add this line at the top of the script: import {0}"},
    Hint{"dataclass", "Add this line at the top of the script: from dataclasses import dataclass"},
    Hint{"sqrt floor ceil sin cos tan atan2 hypot radians pi inf",
         "Write math.{0}, and put import math at the top of the script."},
    Hint{"ipairs pairs", "To go through a list, write: for p in paddles:"},
};

// By a part of Python's message.
constexpr std::array commonErrors{
    Hint{"expected an indented block",
         "Move the lines inside it 4 spaces to the right. A comment does not count as a line: "
         "write pass if there is nothing to do yet."},
    Hint{"unexpected indent",
         "This line starts too far to the right. Line it up with the one above: only a line that "
         "ends in a colon starts a block."},
    Hint{"unindent does not match", "Line this up with the block that it belongs to. Each block "
                                    "is 4 spaces further in than the line that starts it."},
    Hint{"TabError", "Delete the indent of this line, and type it again."},
    Hint{"' outside function", "Move this line to the right, into its function."},
    Hint{"invalid character", "It may be a curly quote or a long dash. Type it again."},
    Hint{"non-printable character",
         "It looks like a space. Delete the spaces here, and type them again."},
    Hint{"expected ':'", "A line with def, if, elif, else, for or while ends in a colon."},
    Hint{"it returned None", "Each way through steer must end in a line with return."},
    Hint{"NoneType", "A value here is None. That is what a function gives if it ends with no "
                     "return."},
    Hint{"this is None", "That is what a function gives if it ends with no return."},
    Hint{"for ^:", "Python writes a power as x ** 2."},
    Hint{"list index out of range",
         "A list starts at 0, so two paddles are paddles[0] and paddles[1]."},
    Hint{"'list' object has no attribute",
         "Take one item of the list first, such as paddles[0], or go through them with for."},
    Hint{"'Ball' object is not subscriptable", "Write its fields with a dot: ball.x"},
    Hint{"'Paddle' object is not subscriptable", "Write its fields with a dot: paddle.x"},
    Hint{"'math' has no attribute 'abs'", "Write abs(x), with no math before it."},
    Hint{"'math' has no attribute 'huge'", "Write math.inf."},
    Hint{"'Obstacle' object is not subscriptable", "Write its fields with a dot: obstacle.x"},
    Hint{"'Obstacles' object has no attribute 'remove'", "To count a hit on one, call its hit()."},
    Hint{"'Obstacles' object has no attribute 'pop'", "To count a hit on one, call its hit()."},
    Hint{"'Obstacles' object", "Go through them with: for obstacle in court.obstacles:"},
    Hint{"'Gravity'", "Gravity has two parts. Write court.gravity.x or court.gravity.y."},
    Hint{"'float' and 'Vec'", "A vector has two parts. Take one, as in court.gravity.y * dt."},
    Hint{"math domain error", "Was it the square root of a negative number?"},
    Hint{"expected a nonnegative input", "Test that the number is not below 0 first."},
    Hint{"ZeroDivisionError", "Test that the number below the line is not 0 first."},
};

std::string adviceOnSyntax(std::span<const Token> line) {
    if (line.size() > 1 && (line[0].text == "//" || (line[0].text == "-" && line[1].text == "-"))) {
        return "A comment starts with #.";
    }
    if (line.size() > 1 && line[0].text == "else" && line[1].text == "if") {
        return "Python writes elif, not else if.";
    }
    if (!line.empty() && line[0].isOneOf("else elif") && line.back().isOneOf(":")) {
        return "It must line up with its if.";
    }
    for (const Token& token : line) {
        if (auto advice = script::adviceFor(foreignTokens, token.text)) {
            return *advice;
        }
    }
    return {};
}

// Of those that the script spells elsewhere, before a dot or not.
std::string similarName(std::string_view name, std::span<const Token> tokens, bool isField) {
    std::vector<std::string> known;
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        if (tokens[at].kind == Token::Kind::Name && tokens[at].text != name &&
            (isField || tokens[at - 1].text != ".")) {
            known.emplace_back(tokens[at].text);
        }
    }
    known.insert(known.end(), {"print", "range", "slider"});
    const auto meant = name.size() > 2 ? nearestName(name, known) : std::nullopt;
    return meant ? "Did you mean " + *meant + "?" : "";
}

std::string adviceOnName(std::string_view name, std::string_view source,
                         std::span<const Token> tokens, int line) {
    if (auto advice = script::adviceFor(foreignNames, name)) {
        return *advice;
    }
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        if (tokens[at - 1].text == "def" && tokens[at].text == name &&
            script::marginOfLine(source, tokens[at].line) > 0) {
            return fmt::format("Its def, on line {}, is indented, so it belongs to the function or "
                               "class above it. Should it start at the left edge?",
                               tokens[at].line);
        }
    }
    const auto uses = std::ranges::count(tokens, name, &Token::text);
    if (script::marginOfLine(source, line) == 0 && uses > 1) {
        return "This line has no indent, so it is outside every function. Should it be inside one?";
    }
    if (const std::string similar = similarName(name, tokens, false); !similar.empty()) {
        return similar;
    }
    return listsKey("x y vx vy radius", name)
               ? fmt::format("Did you mean ball.{0}? Or else set {0} before this line.", name)
               : "Set it before this line. A variable or an argument exists only inside its own "
                 "function.";
}

// `key` is in its quotes.
std::string adviceOnMemory(std::span<const Token> line, std::string_view key) {
    const auto memory = std::ranges::find(line, "memory", &Token::text);
    const bool hasOwner =
        memory != line.end() && memory - line.begin() >= 2 && memory[-1].text == ".";
    return fmt::format("Memory starts empty. To read a value that may not be there yet, write "
                       "{}memory.get({}, 0).",
                       hasOwner ? std::string(memory[-2].text) + "." : "", key);
}

std::string adviceOn(const CodeError& error, std::string_view source) {
    const std::string& message = error.message;
    const std::vector<Token> tokens = tokenize(source);
    const std::span line = std::ranges::equal_range(tokens, error.line, {}, &Token::line);
    if (message.starts_with("SyntaxError")) {
        if (std::string advice = adviceOnSyntax(line); !advice.empty()) {
            return advice;
        }
    }
    if (message.starts_with("NameError")) {
        return adviceOnName(quotedIn(message), source, tokens, error.line);
    }
    if (message.starts_with("UnboundLocalError")) {
        return fmt::format("Set it first, on each way that leads here. {}", memoryAdvice);
    }
    if (message.starts_with("KeyError") && std::ranges::count(line, "memory", &Token::text) > 0) {
        return adviceOnMemory(line, message.substr(message.find(' ') + 1));
    }
    if (has(message, "'Memory' object has no attribute")) {
        return adviceOnMemory(line, message.substr(message.rfind(' ') + 1));
    }
    const auto* const common = std::ranges::find_if(
        commonErrors, [&](const Hint& hint) { return has(message, hint.words); });
    if (common != commonErrors.end()) {
        return std::string(common->advice);
    }
    const std::size_t field = message.find("has no attribute");
    return field == std::string::npos ? ""
                                      : similarName(quotedIn(message.substr(field)), tokens, true);
}

// "; did you mean vx? It has: …"
std::string adviceOnField(std::string_view message) {
    std::string owner(quotedIn(message));
    std::ranges::transform(owner, owner.begin(), lowered);
    const std::size_t field = message.find("has no attribute");
    if (field == std::string_view::npos ||
        !listsKey("ball paddle court obstacle gravity draw", owner)) {
        return {};
    }
    return fieldAdvice(pythonLanguage().vocabulary, owner, quotedIn(message.substr(field))) +
           (message.ends_with("to set") ? fmt::format(" {}", memoryAdvice) : "");
}

} // namespace

void addAdvice(CodeError& error, std::string_view source) {
    if (const std::string advice = adviceOnField(error.message); !advice.empty()) {
        error.message += advice;
    } else if (const std::string other = adviceOn(error, source); !other.empty()) {
        const bool hasStop = error.message.ends_with('.') || error.message.ends_with('?');
        error.message += (hasStop ? " " : ". ") + other;
    }
}

} // namespace ponglab::python
