// Small changes to a Lua script, such as a slip of the hand makes.
#pragma once

#include "tests/support/scripts.h"

#include <QRegularExpression>

namespace ponglab::test {

struct Mutant {
    std::string text;
    QString change; // the line before and after
};

inline QStringList slipsOf(const QString& line) {
    static const std::vector<std::pair<QRegularExpression, QString>> slips = [] {
        std::vector<std::pair<QRegularExpression, QString>> all;
        for (const auto& [pattern, replacement] :
             std::initializer_list<std::pair<const char*, const char*>>{
                 {" \\+ ", " - "},
                 {" - ", " + "},
                 {"-(?=[\\w(])", ""}, // a sign
                 {" <=? ", " > "},
                 {" >=? ", " < "},
                 {" \\* ", " / "},
                 {" / ", " * "}, // an operator
                 {"\\band\\b", "or"},
                 {"\\bor\\b", "and"},
                 {"(?<![\\w.-])0(?![\\w.])", "10"},
                 {"(?<![\\w.-])[1-9]\\d*(?![\\w.])", "(3 * \\0)"}, // a constant
                 {"\\b([vdnuwms]?)x\\b", "\\1y"},
                 {"\\b([vdnuwms]?)y\\b", "\\1x"}, // x for y
                 {"\\bwidth\\b", "height"},
                 {"\\bheight\\b", "width"}}) {
            all.emplace_back(QRegularExpression(pattern), replacement);
        }
        return all;
    }();
    const QString code = line.section("--", 0, 0);
    QStringList changed;
    if (code.trimmed().isEmpty()) {
        return changed;
    }
    changed << QString(); // a dropped line
    for (const auto& [pattern, replacement] : slips) {
        for (const QRegularExpressionMatch& match : pattern.globalMatch(code)) {
            changed << QString(code).replace(match.capturedStart(), match.capturedLength(),
                                             QString(replacement)
                                                 .replace("\\0", match.captured(0))
                                                 .replace("\\1", match.captured(1)));
        }
    }
    return changed;
}

// A seeded choice of those that compile. PONGLAB_MUTANTS asks for another number.
inline std::vector<Mutant> mutantsOf(const std::string& text, std::size_t count) {
    count = qEnvironmentVariableIsSet("PONGLAB_MUTANTS")
                ? qEnvironmentVariableIntValue("PONGLAB_MUTANTS")
                : count;
    const QStringList lines = QString::fromStdString(text).split('\n');
    std::vector<Mutant> pool;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        for (const QString& slip : slipsOf(lines[index])) {
            QStringList changed = lines;
            changed[index] = slip;
            pool.push_back({changed.join('\n').toStdString(),
                            lines[index].trimmed() + "  =>  " + slip.trimmed()});
        }
    }
    std::vector<Mutant> chosen;
    for (Dice dice(lines.size()); chosen.size() < count && !pool.empty(); pool.pop_back()) {
        std::swap(pool[dice.below(pool.size())], pool.back());
        try {
            compileScript("mine.lua", pool.back().text);
            chosen.push_back(pool.back());
        } catch (const CodeFailure&) {
            continue; // nobody needs `check` for that
        }
    }
    return chosen;
}

} // namespace ponglab::test
