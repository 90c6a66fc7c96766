#include "widgets/code/indentation.h"

#include "core/script/lexer.h"

#include <QStringList>

namespace ponglab {

int indentOf(const QString& line) {
    const auto isBlank = [](QChar letter) { return letter == ' ' || letter == '\t'; };
    return static_cast<int>(std::ranges::find_if_not(line, isBlank) - line.begin());
}

int indentFor(const QString& above, const QString& line) {
    const std::string source = above.toStdString();
    std::vector<int> openedOn; // the lines of the blocks that are still open
    for (const script::Token& token : script::tokenize(source)) {
        if (token.isOneOf("function if do repeat { (")) {
            openedOn.push_back(token.line);
        } else if (token.isOneOf("end until } )") && !openedOn.empty()) {
            openedOn.pop_back();
        }
    }
    if (openedOn.empty()) {
        return 0;
    }
    const std::string own = line.toStdString();
    const std::vector<script::Token> tokens = script::tokenize(own);
    const bool closes = !tokens.empty() && tokens.front().isOneOf("end else elseif until } )");
    const QString opener = above.split('\n').value(openedOn.back() - 1);
    const QString margin = opener.left(indentOf(opener)).replace('\t', "    ");
    return static_cast<int>(margin.size()) + (closes ? 0 : indentStep);
}

} // namespace ponglab
