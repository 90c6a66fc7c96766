#include "core/syntax/instrument.h"

#include "core/syntax/rewrite.h"

#include <fmt/format.h>

#include <algorithm>

namespace ponglab::syntax {
namespace {

class Instrumenter {
public:
    Instrumenter(const Outline& outline, int fileNumber)
        : outline_(outline), tokens_(outline.tokens), fileNumber_(fileNumber),
          isModule_(std::ranges::any_of(outline.statements, [&](const Statement& each) {
              return tokens_[each.whole.first].is("import export");
          })) {}

    std::vector<Splice> splices() {
        int topLevelFrom = 0;
        for (const Statement& statement : outline_.statements) {
            const bool isGlobal = !isModule_ && statement.whole.first >= topLevelFrom;
            const Token& first = tokens_[statement.whole.first];
            topLevelFrom = std::max(topLevelFrom, statement.whole.end);
            // The probe runs a script with eval, which keeps all but `var` to itself.
            if (isGlobal && first.is("let const")) {
                splices_.push_back({"", first.offset, first.end(), "var"});
            } else if (isGlobal && first.is("class") &&
                       statement.whole.end > statement.whole.first + 1) {
                insert(first.offset, "var " + tokens_[statement.whole.first + 1].text + " = ");
                insert(tokens_[statement.whole.end - 1].end(), ";");
            }
            if (statement.kind == Statement::Kind::Branch ||
                statement.kind == Statement::Kind::Loop) {
                insert(tokens_[statement.condition.first - 1].end(), report(statement) + ",");
            } else if (statement.kind == Statement::Kind::Plain) {
                markPlain(statement, isGlobal);
            }
        }
        return std::move(splices_);
    }

private:
    void insert(std::size_t at, const std::string& text) { splices_.push_back({"", at, at, text}); }

    // `this` may be the only way to an object, as after `new Game().start()`.
    std::string report(const Statement& statement) const {
        return fmt::format("__probe.at({},{}{})&&__probe.peek(__text=>eval(__text))", fileNumber_,
                           outline_.lineOf(statement),
                           tokens_[statement.whole.first].is("this") ? ",this" : "");
    }

    void markPlain(const Statement& statement, bool isGlobal) {
        const Token& first = tokens_[statement.whole.first];
        if (!first.is("let const var return throw break continue debugger import export")) {
            insert(first.offset, report(statement) + ",");
        } else if (!statement.isBare && !first.is("import")) {
            insert(first.offset,
                   (isGlobal ? "" : declaration(statement.whole)) + report(statement) + ";");
        }
    }

    bool holdsFunction(const Statement& function) const {
        return outline_.mentions(function.body, "function") ||
               outline_.mentions(function.body, "=>") || outline_.mentions(function.body, "class");
    }

    // Only a closure keeps a function's variables from one frame to the next.
    std::string declaration(Stretch whole) const {
        const int word = whole.first + (tokens_[whole.first].is("export") ? 1 : 0);
        const Statement* function = outline_.functionAround(whole.first);
        if (word >= whole.end || !tokens_[word].is("let const var") ||
            (function != nullptr && !holdsFunction(*function))) {
            return "";
        }
        std::string accessors;
        for (const Stretch part : outline_.split({word + 1, whole.end}, ",")) {
            if (!part.empty() && tokens_[part.first].kind == Token::Kind::Name) {
                accessors += fmt::format(
                    fmt::runtime(tokens_[word].is("const")
                                     ? "get {0}(){{return {0}}},"
                                     : "get {0}(){{return {0}}},set {0}(__value){{{0}=__value}},"),
                    tokens_[part.first].text);
            }
        }
        return fmt::format("__probe.declare('{}','{}:{}',{{{}}});", scopeName(function),
                           fileNumber_, whole.first, accessors);
    }

    // A patch moves lines, but adds no function. So these names hold for the patched game too.
    std::string scopeName(const Statement* function) const {
        if (function == nullptr) {
            return fmt::format("module{}", fileNumber_);
        }
        const auto earlier = std::ranges::count_if(outline_.statements, [&](const Statement& each) {
            return each.kind == Statement::Kind::Function && &each < function;
        });
        return function->name.empty() || function->name == "constructor"
                   ? fmt::format("function{}_{}()", fileNumber_, earlier)
                   : function->name + "()";
    }

    const Outline& outline_;
    const std::vector<Token>& tokens_;
    int fileNumber_;
    bool isModule_;
    std::vector<Splice> splices_;
};

} // namespace

std::string instrumented(const Outline& outline, int fileNumber) {
    return spliced({{"", outline.text}}, Instrumenter(outline, fileNumber).splices()).at("");
}

} // namespace ponglab::syntax
