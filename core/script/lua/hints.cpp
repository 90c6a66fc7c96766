#include "core/script/lua/hints.h"

#include "core/model/catalog.h"
#include "core/model/spelling.h"
#include "core/script/advice.h"
#include "core/script/lua/lexer.h"
#include "core/script/lua/lua.h"

#include <fmt/format.h>

#include <array>
#include <charconv>

namespace ponglab::script {
namespace {

constexpr std::array foreignTokens{
    Hint{"!=", "Lua writes \"not equal\" as ~=, not !=."},
    Hint{"elif", "Lua writes elseif, not elif."},
    Hint{"def", "Lua starts a function with the word function, not def, and closes it with end."},
    Hint{"+= -= *= /= ++", "Lua has no {0}. Write it out, as in ball.x = ball.x + 1."},
    Hint{"&&", "Lua writes and, not &&."},
    Hint{"||", "Lua writes or, not ||."},
    Hint{"!", "Lua writes not, where some languages write !."},
    Hint{"**", "Lua writes a power as x ^ 2, not x ** 2."},
    Hint{"import", "There is nothing to import: math is always there."},
    Hint{"let var", "Lua starts a new variable with local, not {0}."},
    Hint{"continue", "Lua has no continue. Put the rest of the loop inside an if."},
    Hint{"pass", "Lua needs no pass. Just leave the block empty."},
};

constexpr std::array foreignNames{
    Hint{"True False", "Lua writes true and false in small letters."},
    Hint{"None null", "Lua writes nil, not {0}."},
    Hint{"abs min max sqrt floor ceil sin cos pi random", "Write math.{0}."},
    Hint{"len", "Lua writes the length of a list as #paddles."},
    Hint{"range", "Lua counts with: for i = 1, 10 do … end."},
    Hint{"int round", "To cut a number to a whole one, use math.floor."},
    Hint{"str", "Lua writes tostring."},
    Hint{"io os require load loadstring loadfile dofile package debug coroutine collectgarbage",
         "{0} is not available: a script reaches no file, program, clock or network."},
    Hint{"pcall xpcall setmetatable getmetatable rawget rawset rawequal rawlen next select utf8 _G",
         "{0} is not available in Pong Lab's scripts."},
};

std::optional<std::string> adviceAt(const std::vector<Token>& tokens, std::size_t at) {
    const Token& token = tokens[at];
    const bool first = at == 0 || tokens[at - 1].line != token.line;
    const bool last = at + 1 == tokens.size() || tokens[at + 1].line != token.line;
    if (first && token.isOneOf("# //")) {
        return fmt::format("A comment starts with --, not {}.", token.text);
    }
    if (last && token.isOneOf(":")) {
        return R"(Lua has no colon here. An "if" line ends in "then", a "for" line in "do", and )"
               R"("else" in nothing. Close the block with "end".)";
    }
    if (token.kind == Token::Kind::Symbol && static_cast<unsigned char>(token.text[0]) > 127) {
        return "This line has a character that Lua does not know, such as a curly quote or a long "
               "dash. Type it again.";
    }
    // A word that starts no line may be a variable of that name.
    return token.kind == Token::Kind::Symbol || (first && token.kind == Token::Kind::Name)
               ? adviceFor(foreignTokens, token.text)
               : std::nullopt;
}

bool indexesZero(std::string_view source, int line) {
    const std::vector<Token> tokens = tokenize(source);
    return std::ranges::adjacent_find(tokens, [&](const Token& open, const Token& index) {
               return open.line == line && open.text == "[" && index.text == "0";
           }) != tokens.end();
}

} // namespace

void explainSyntaxError(CodeError& error, std::string_view source) {
    const std::vector<Token> tokens = tokenize(source);
    for (std::size_t at = 0; at < tokens.size() && tokens[at].line <= error.line; ++at) {
        if (auto advice = adviceAt(tokens, at)) {
            error.line = tokens[at].line;
            error.message = std::move(*advice);
            return;
        }
    }
    const std::string message = error.message;
    if (const std::size_t at = message.find("at line ");
        has(message, "'end' expected") && at != std::string::npos) {
        std::from_chars(message.data() + at + 8, message.data() + message.size(), error.line);
        error.message =
            R"(An end is missing, in the block that starts here or in one inside it. Each "if", )"
            R"("for", "while" and "function" needs its own. "else if" needs two; "elseif" does not.)";
    } else if (has(message, "'then' expected near '='")) {
        error.message = "To compare two values write ==. A single = sets a variable.";
    } else if (has(message, "'then' expected") || has(message, "'do' expected")) {
        error.message = fmt::format("The word {} is missing, after the condition or the range.",
                                    quotedIn(message));
    } else if (has(message, "<eof> expected near 'end'")) {
        error.message = "This end has nothing left to close.";
    } else if (message.ends_with("<eof>")) {
        error.message = "The script stops in the middle of something: " + message;
    }
}

void explainRuntimeError(CodeError& error, std::string_view source) {
    std::string& message = error.message;
    if (!message.starts_with("attempt to") && !has(message, "got nil")) {
        return;
    }
    const std::string name = has(message, "(field '?')") || !has(message, "value (")
                                 ? "A value on this line"
                                 : std::string(quotedIn(message));
    if (has(message, "nil") && indexesZero(source, error.line)) {
        message = "Lua counts from 1, so [0] has no value. The first item is [1].";
    } else if (has(message, "compare boolean with number")) {
        message = "Lua cannot chain comparisons. Write a < b and b < c.";
    } else if (has(message, "call a table") || has(message, "call a userdata")) {
        message = "This is not a function. To go through a list, write: for _, paddle in "
                  "ipairs(paddles) do";
    } else if (has(message, "arithmetic on a nil") || has(message, "compare nil") ||
               has(message, "with nil")) {
        message = fmt::format("{} has no value yet (it is nil), so it cannot be used as a number. "
                              "Memory starts empty: write (ball.memory.count or 0).",
                              name);
    } else if (has(message, "arithmetic on a userdata value (field 'gravity')")) {
        message = "court.gravity has two parts. Write court.gravity.x or court.gravity.y.";
    } else if (has(message, "a nil value")) {
        message = fmt::format("{} has no value (it is nil): {}.", name, message);
    } else if (message.starts_with("attempt to add a") && has(message, "'string'")) {
        message = "Lua joins texts with two dots, not +: \"x = \" .. ball.x";
    }
}

std::string noSuchField(std::string_view owner, std::string_view field) {
    if (owner == "math" && field == "randomseed") {
        return "There is no math.randomseed here: math.random follows the scene's seed.";
    }
    return fmt::format("{} has no {:.60}{}", owner, field,
                       fieldAdvice(luaLanguage().vocabulary, owner, field));
}

std::string noSuchName(std::string_view name, std::vector<std::string> known) {
    if (auto advice = adviceFor(foreignNames, name)) {
        return *advice;
    }
    for (const Word& word : luaLanguage().vocabulary) {
        if (word.owner.empty() && !word.arguments.empty()) {
            known.emplace_back(word.name);
        }
    }
    const std::optional<std::string> meant =
        name.size() > 2 ? nearestName(name, known) : std::nullopt;
    return fmt::format("{:.60} has no value here{} A local or an argument exists only inside "
                       "its own function or block. {}",
                       name, meant ? "; did you mean " + *meant + "?" : ".", memoryAdvice);
}

} // namespace ponglab::script
