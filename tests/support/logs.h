// Logs from text, and their findings in a few words.
#pragma once

#include "core/diagnosis/proposal.h"
#include "core/explain/verdicts.h"
#include "core/judge/findings.h"
#include "core/judge/read_log.h"
#include "core/judge/replay.h"
#include "tests/support/own_game.h"
#include "tests/support/scenes.h"

namespace ponglab::test {

inline Scenario openLog(const std::string& text, StatedConventions statement = {}) {
    const LogTable table = readTable("game.csv", text);
    statement.insert(table.statement.begin(), table.statement.end());
    return scenarioOfLog(table, proposeReading(table, statement));
}

inline const GameLog& logIn(const Scenario& scenario) {
    return *logOf(scenario.start);
}

// Each finding and warning, a line each.
inline QString verdictsOf(const Scenario& scenario) {
    QStringList lines;
    for (const Finding& finding : findingsOf(logIn(scenario))) {
        lines << QString::fromStdString(headlineOf(finding, logIn(scenario)));
    }
    for (const std::string& warning : logIn(scenario).warnings) {
        lines << QString::fromStdString(warning);
    }
    return lines.join('\n');
}

inline std::string firstAccountIn(const Scenario& scenario) {
    return *logIn(scenario).ruling.incidents.at(0).text;
}

// Those of all its incidents, a line each.
inline std::string accountsIn(const Scenario& scenario) {
    std::string lines;
    for (const Incident& incident : logIn(scenario).ruling.incidents) {
        lines += *incident.text + "\n";
    }
    return lines;
}

// The kinds of its findings, in the alphabet's order.
inline QString faultKindsIn(const Scenario& scenario) {
    QStringList kinds;
    for (const Incident& incident : logIn(scenario).ruling.incidents) {
        kinds << QString::fromUtf8(nameOf(incident.kind).id);
    }
    kinds.removeDuplicates();
    kinds.sort();
    return kinds.join(' ');
}

// Empty if it has no remark of that kind.
inline QString remarkIn(const Scenario& scenario, std::string_view kind) {
    const std::vector<Remark>& remarks = logIn(scenario).ruling.remarks;
    const auto found = std::ranges::find(remarks, kind, &Remark::kind);
    return found == remarks.end() ? QString() : QString::fromStdString(found->text);
}

} // namespace ponglab::test
