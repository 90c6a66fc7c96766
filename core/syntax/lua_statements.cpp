#include "core/syntax/outline.h"

namespace ponglab::syntax {
namespace {

// Each function returns the index after what it has read.
class LuaReader {
public:
    explicit LuaReader(const std::vector<Token>& tokens) : tokens_(tokens) {}

    std::vector<Statement> read() {
        for (int at = 0; at < count();) {
            at = block(at) + 1;
        }
        return std::move(all_);
    }

private:
    int count() const { return static_cast<int>(tokens_.size()); }
    bool is(int at, std::string_view words) const { return at < count() && tokens_[at].is(words); }

    int block(int at) {
        for (++depth_; at < count() && depth_ < 200 && !is(at, "end else elseif until");) {
            at = statement(at);
        }
        --depth_;
        return at;
    }

    int statement(int at) {
        if (is(at, "if")) {
            return branches(at);
        }
        if (is(at, "for while do repeat")) {
            const int body = (is(at, "repeat") ? at : seek(at, "do")) + 1;
            const int end = block(body);
            all_.push_back({Statement::Kind::Other, {at, end + 1}, {}, {body, end}});
            return end + 1;
        }
        if (is(at, "function") || (is(at, "local") && is(at + 1, "function"))) {
            return function(is(at, "local") ? at + 1 : at);
        }
        return is(at, ";") ? at + 1 : plain(at);
    }

    int seek(int at, std::string_view words) {
        while (at < count() && !is(at, words)) {
            at = is(at, "function") ? function(at) : at + 1;
        }
        return at;
    }

    int branches(int at) {
        while (is(at, "if elseif")) {
            const int then = seek(at, "then");
            const int end = block(then + 1);
            all_.push_back({Statement::Kind::Branch, {at, end}, {at + 1, then}, {then + 1, end}});
            at = end;
        }
        return (is(at, "else") ? block(at + 1) : at) + 1;
    }

    int function(int at) {
        int open = at;
        while (open < count() - 1 && !is(open, "(")) {
            ++open;
        }
        const int body = closerOf(tokens_, open) + 1;
        const int end = block(body);
        const int name = open > at + 1 ? open - 1 : std::max(at - 2, 0);
        all_.push_back(
            {Statement::Kind::Function, {at, end + 1}, {}, {body, end}, tokens_[name].text});
        return end + 1;
    }

    // It ends where a name follows a whole value.
    int plain(int first) {
        int at = first + 1;
        for (int open = is(first, "(") ? 1 : 0; at < count();) {
            const Token& before = tokens_[at - 1];
            const bool afterValue = before.kind == Token::Kind::Symbol
                                        ? before.is(") ] } ...")
                                        : !before.is("and or not local return goto");
            const bool isName = tokens_[at].kind == Token::Kind::Name && !is(at, "and or");
            if (open <= 0 && (is(at, "; end else elseif until") || (afterValue && isName))) {
                break;
            }
            open += is(at, "( [ {") ? 1 : is(at, ") ] }") ? -1 : 0;
            at = is(at, "function") ? function(at) : at + 1;
        }
        all_.push_back({.whole = {first, at}});
        return at;
    }

    const std::vector<Token>& tokens_;
    std::vector<Statement> all_;
    int depth_ = 0;
};

} // namespace

std::vector<Statement> luaStatements(const std::vector<Token>& tokens) {
    return LuaReader(tokens).read();
}

} // namespace ponglab::syntax
