#include "core/syntax/outline.h"

namespace ponglab::syntax {
namespace {

// Each function returns the index after what it has read.
class JavaScriptReader {
public:
    explicit JavaScriptReader(const std::vector<Token>& tokens) : tokens_(tokens) {}

    std::vector<Statement> read() {
        for (int at = 0; at < count();) {
            at = statement(at, false);
        }
        return std::move(all_);
    }

private:
    using enum Statement::Kind;

    int count() const { return static_cast<int>(tokens_.size()); }
    bool is(int at, std::string_view words) const {
        return at >= 0 && at < count() && tokens_[at].is(words);
    }

    int block(int open) {
        const int close = closerOf(tokens_, open);
        for (int at = open + 1; at < close;) {
            at = statement(at, false);
        }
        return close + 1;
    }

    int statement(int at, bool isBare) {
        if (at >= count() || depth_ > 500) {
            return count();
        }
        ++depth_;
        const int end = statementOfAnyKind(at, isBare);
        --depth_;
        return end;
    }

    int statementOfAnyKind(int at, bool isBare) {
        const int word = at + (is(at, "export") ? 1 : 0) + (is(at + 1, "default") ? 1 : 0);
        if (is(at, "{")) {
            const int end = block(at);
            all_.push_back({Other, {at, end}, {}, {at + 1, end - 1}});
            return end;
        }
        if (is(at, "; } ) ]")) {
            return at + 1;
        }
        if (is(at, "else do try finally") || (is(at, "catch") && is(at + 1, "{"))) {
            return statement(at + 1, true);
        }
        if (is(at, "case") || (tokens_[at].kind == Token::Kind::Name && is(at + 1, ":"))) {
            return seek(at, ":") + 1;
        }
        if (is(at, "if for while switch catch with")) {
            return headed(at);
        }
        if (is(word, "function class") || (is(word, "async") && is(word + 1, "function"))) {
            const int end = closerOf(tokens_, seek(word, "{")) + 1;
            findFunctions(at, end);
            all_.push_back({Other, {at, end}});
            return end;
        }
        return plain(at, isBare);
    }

    int seek(int at, std::string_view words) const {
        while (at < count() - 1 && !is(at, words)) {
            at = closerOf(tokens_, at) + 1;
        }
        return std::min(at, count() - 1);
    }

    int headed(int first) {
        const int open = seek(first, "(");
        const int close = closerOf(tokens_, open);
        findFunctions(open, close);
        const int end = is(close + 1, "{") ? block(close + 1) : statement(close + 1, true);
        const int braces = is(close + 1, "{") ? 1 : 0;
        all_.push_back({is(first, "if")      ? Branch
                        : is(first, "while") ? Loop
                                             : Other,
                        {first, end},
                        {open + 1, close},
                        {close + 1 + braces, end - braces}});
        return end;
    }

    // JavaScript puts a semicolon in at a line's end, if the next line cannot go on from there.
    bool breaksBefore(int at) const {
        const Token& before = tokens_[at - 1];
        const bool afterValue = before.kind == Token::Kind::Symbol
                                    ? before.is(") ] } ++ --")
                                    : !before.is("new typeof in of instanceof let const var from");
        const bool starts = tokens_[at].kind == Token::Kind::Symbol
                                ? is(at, "++ -- !")
                                : !is(at, "in instanceof from") && tokens_[at].text[0] != '`';
        return before.line < tokens_[at].line && afterValue && starts;
    }

    int plain(int first, bool isBare) {
        int end = closerOf(tokens_, first) + 1;
        while (end < count() && !is(end, "; }") && !breaksBefore(end)) {
            end = closerOf(tokens_, end) + 1;
        }
        findFunctions(first, end);
        end += is(end, ";") ? 1 : 0;
        all_.push_back({.whole = {first, end}, .isBare = isBare});
        return end;
    }

    // In an expression or a class, a brace after `)` or `=>` opens a function's body.
    void findFunctions(int at, int end) {
        while (at < end) {
            if (is(at, "{") && is(at - 1, ") =>")) {
                const int after = block(at);
                all_.push_back({Function, {at, after}, {}, {at + 1, after - 1}, nameBefore(at)});
                at = after;
            } else {
                ++at;
            }
        }
    }

    std::string nameBefore(int brace) const {
        int at = brace - (is(brace - 1, "=>") ? 2 : 1);
        for (int depth = 0; at > 0; --at) {
            depth += is(at, ")") ? 1 : is(at, "(") ? -1 : 0;
            if (depth == 0) {
                break;
            }
        }
        while (is(--at, "function async = :")) {
        }
        return at >= 0 && tokens_[at].kind == Token::Kind::Name ? tokens_[at].text : "";
    }

    const std::vector<Token>& tokens_;
    std::vector<Statement> all_;
    int depth_ = 0;
};

} // namespace

std::vector<Statement> javaScriptStatements(const std::vector<Token>& tokens) {
    return JavaScriptReader(tokens).read();
}

} // namespace ponglab::syntax
