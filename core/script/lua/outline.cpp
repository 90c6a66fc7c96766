#include "core/script/lua/outline.h"

#include <algorithm>
#include <map>
#include <span>

namespace ponglab::script {
namespace {

using Tokens = std::span<const Token>;

constexpr std::string_view binaryOperators = "and or + - * / // % ^ .. == ~= < <= > >= = ,";
constexpr std::string_view comparisons = "== ~= < <= > >=";

const char* endOf(const Token& token) {
    return token.text.data() + token.text.size();
}

// Reads a path from the first token on, and returns how many tokens it took.
std::size_t readPath(Tokens tokens, NamePath& path) {
    path.root = tokens[0].text;
    std::size_t at = 1;
    while (at + 1 < tokens.size()) {
        if (tokens[at].text == "." && tokens[at + 1].kind == Token::Kind::Name) {
            path.keys.push_back({tokens[at + 1].text});
            at += 2;
        } else if (at + 2 < tokens.size() && tokens[at].text == "[" && tokens[at + 2].text == "]") {
            path.keys.push_back({tokens[at + 1].text, true});
            at += 3;
        } else {
            break;
        }
    }
    path.text = {std::to_address(tokens[0].text.begin()), endOf(tokens[at - 1])};
    return at;
}

std::vector<NamePath> namesIn(Tokens tokens) {
    std::vector<NamePath> names;
    std::size_t listStart = 0; // of the names with only commas between them
    int depth = 0;
    for (std::size_t at = 0; at < tokens.size();) {
        const Token& token = tokens[at];
        if (token.kind == Token::Kind::Name && (at == 0 || !tokens[at - 1].isOneOf(". :"))) {
            at += readPath(tokens.subspan(at), names.emplace_back());
            continue;
        }
        depth += bracketChange(token);
        if (token.isOneOf("= in") && depth > 0 && listStart < names.size()) {
            names.pop_back(); // the key in {x = 1}
        } else if (token.isOneOf("= in")) {
            for (NamePath& name : std::span(names).subspan(listStart)) {
                name.written = true;
            }
        }
        listStart = token.text == "," ? listStart : names.size();
        ++at;
    }
    return names;
}

// A function's body starts its own statements, even inside brackets.
std::vector<Statement> statementsIn(Tokens tokens) {
    std::vector<Statement> statements;
    std::vector<bool> inBrackets{false}; // for each bracket and block that is open
    std::size_t start = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const Token& token = tokens[at];
        if (token.isOneOf("( [ { function if do repeat")) {
            inBrackets.push_back(bracketChange(token) > 0);
        } else if (token.isOneOf(") ] } end until") && inBrackets.size() > 1) {
            inBrackets.pop_back();
        }
        const bool goesOn =
            at + 1 < tokens.size() &&
            (tokens[at + 1].line == token.line || inBrackets.back() ||
             token.isOneOf(binaryOperators) || tokens[at + 1].isOneOf(binaryOperators) ||
             tokens[at + 1].isOneOf("then"));
        if (goesOn) {
            continue;
        }
        const Tokens own = tokens.subspan(start, at + 1 - start);
        if (!std::ranges::all_of(own,
                                 [](const Token& each) { return each.isOneOf("end else do )"); })) {
            statements.push_back({own.front().line, token.line, sourceTextOf(own), namesIn(own)});
        }
        start = at + 1;
    }
    return statements;
}

// The pieces between those operators that stand outside all brackets.
std::vector<Tokens> splitAt(Tokens tokens, std::string_view operators) {
    std::vector<Tokens> pieces;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        depth += bracketChange(tokens[at]);
        if (depth == 0 && tokens[at].isOneOf(operators)) {
            pieces.push_back(tokens.subspan(start, at - start));
            start = at + 1;
        }
    }
    pieces.push_back(tokens.subspan(start));
    return pieces;
}

// Whether one pair of parentheses holds it all.
bool isParenthesized(Tokens tokens) {
    int depth = 0;
    const auto closing = std::ranges::find_if(
        tokens, [&](const Token& token) { return (depth += bracketChange(token)) == 0; });
    return tokens.size() > 2 && tokens.front().text == "(" && closing + 1 == tokens.end();
}

class Instrumenter {
public:
    explicit Instrumenter(std::vector<Probe>& probes) : probes_(probes) {}

    void addCondition(Tokens condition) {
        wrap(condition, Probe::Kind::Whole, {});
        addParts(condition);
    }

    std::string applyTo(std::string_view source) const {
        std::string result;
        const char* done = source.data();
        for (const auto& [place, text] : insertions_) {
            result.append(done, place).append(text);
            done = place;
        }
        return result.append(done, source.data() + source.size());
    }

private:
    void addParts(Tokens condition) {
        for (const Tokens part : splitAt(condition, "and or")) {
            if (isParenthesized(part)) {
                addParts(part.subspan(1, part.size() - 2));
                continue;
            }
            wrap(part, Probe::Kind::Part, sourceTextOf(part));
            if (const std::vector<Tokens> sides = splitAt(part, comparisons); sides.size() == 2) {
                wrap(sides[0], Probe::Kind::Left, {});
                wrap(sides[1], Probe::Kind::Right, std::string(part[sides[0].size()].text));
            }
        }
    }

    // Outer expressions must come first.
    void wrap(Tokens tokens, Probe::Kind kind, std::string text) {
        if (!tokens.empty()) {
            insertions_[tokens.front().text.data()] +=
                std::string(" ") + probeFunction + "(" + std::to_string(probes_.size()) + ", (";
            insertions_[endOf(tokens.back())] += "))";
            probes_.push_back({kind, tokens.front().line, std::move(text)});
        }
    }

    std::vector<Probe>& probes_;
    std::map<const char*, std::string> insertions_;
};

} // namespace

const Statement* Outline::statementAt(int line) const {
    const auto found = std::ranges::lower_bound(statements, line, {}, &Statement::lastLine);
    return found != statements.end() && found->line <= line ? &*found : nullptr;
}

Outline outlineOf(std::string_view source) {
    const std::vector<Token> tokens = tokenize(source);
    Outline outline{statementsIn(tokens)};
    Instrumenter instrumenter(outline.probes);
    for (auto token = tokens.begin(); token != tokens.end(); ++token) {
        if (!token->isOneOf("if elseif while")) {
            continue;
        }
        const auto end = std::find_if(token, tokens.end(), [](const Token& each) {
            return each.isOneOf("then do function");
        });
        if (end != tokens.end() && end->text != "function") {
            instrumenter.addCondition({token + 1, end});
        }
    }
    outline.instrumented = instrumenter.applyTo(source);
    return outline;
}

} // namespace ponglab::script
