// ponglab judge
#include "app/commands/arguments.h"
#include "app/commands/diagnosis_report.h"
#include "app/files/log_file.h"
#include "core/diagnosis/proposal.h"
#include "core/explain/verdicts.h"
#include "core/judge/findings.h"
#include "core/judge/read_log.h"
#include "core/judge/remarks.h"
#include "core/judge/replay.h"
#include "core/parameters/input_error.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ponglab {
namespace {

void printReportText(const Scenario& run, Language language) {
    const GameLog& log = *logOf(run.start);
    if (!log.reading.assumed.empty()) {
        fmt::print("Not stated, so assumed: {}.\n", fmt::join(assumptionsOf(log.reading), "; "));
    }
    fmt::print("{}\n\n", describeHabits(log));
    for (const std::string& warning : log.warnings) {
        fmt::print("{}\n\n", warning);
    }
    std::string text;
    for (const Finding& finding : findingsOf(log)) {
        const Prescription prescription = prescribe(run, finding.incident);
        text += fmt::format("{}:{}: {}\n  {}\n{}\n", log.name,
                            log.rowAt(finding.incident.tick).line, headlineOf(finding, log),
                            *finding.incident.text, curesAsText(prescription, language, text));
    }
    for (const Remark& remark : log.ruling.remarks) {
        const std::optional<Prescription> prescription = prescribe(run, remark);
        text += fmt::format("Remark: {}\n{}\n", remark.text,
                            prescription ? curesAsText(*prescription, language, text) : "");
    }
    fmt::print("{}", text);
    if (log.knowsPaddles()) {
        fmt::print("{}", likenessAsText(likenessesOf(run.start, exactMethod())));
    }
    fmt::print("{}\n", summaryOf(log));
}

Json findingsAsJson(const Scenario& run, Language language) {
    const GameLog& log = *logOf(run.start);
    Json findings = Json::array();
    for (const auto& [incident, count] : findingsOf(log)) {
        Json json{{"kind", nameOf(incident.kind).id}};
        if (incident.collider) {
            addCollider(json, *incident.collider, run.start.parameters);
        }
        if (!log.others.empty()) {
            json["ball"] = incident.ball;
        }
        json["tick"] = log.rowAt(incident.first).tick;
        json["last_tick"] = log.rowAt(incident.last).tick;
        json["row"] = log.rowAt(incident.first).number;
        json["count"] = count;
        json["text"] = *incident.text;
        json["cures"] = curesAsJson(prescribe(run, incident), language);
        findings.push_back(json);
    }
    return findings;
}

Json remarksAsJson(const Scenario& run, Language language) {
    Json remarks = Json::array();
    for (const Remark& remark : logOf(run.start)->ruling.remarks) {
        const std::optional<Prescription> prescription = prescribe(run, remark);
        remarks.push_back(
            {{"kind", remark.kind},
             {"text", remark.text},
             {"cures", prescription ? curesAsJson(*prescription, language) : Json::array()}});
    }
    return remarks;
}

void printReportJson(const Scenario& run, Language language) {
    const GameLog& log = *logOf(run.start);
    Json report = verdictAsJson(log.ruling.verdict(), log.ruling.coverage, summaryOf(log));
    report["rows"] = log.rows.back().number;
    report["assumed"] = Json::object();
    for (const std::string& key : log.reading.assumed) {
        report["assumed"][key] = log.reading.statement.at(key);
    }
    report["habits"] = describeHabits(log);
    report["warnings"] = log.warnings;
    report["remarks"] = remarksAsJson(run, language);
    report["technique"] = likenessAsJson(likenessesOf(run.start, exactMethod()));
    report["findings"] = findingsAsJson(run, language);
    fmt::print("{{");
    for (const auto& field : report.items()) {
        fmt::print("\"{}\":{},\n ", field.key(), dumped(field.value()));
    }
    fmt::print("\"events\":[");
    printEvents(run, log.lastTick());
    fmt::print("]}}\n");
}

// A grader that reads the JSON gets a verdict for a log that cannot be read, too.
Scenario runOf(const Arguments& arguments, bool asJson) {
    try {
        const LogTable table = loadLogTable(arguments.word());
        return scenarioOfLog(table,
                             proposeReading(table, statementOf(table, arguments.texts("set"))));
    } catch (const InputError& error) {
        if (asJson) {
            Json report = verdictAsJson(GameVerdict::Unsure, {}, error.what());
            report["remarks"] = report["findings"] = Json::array();
            fmt::print("{}\n", dumped(report));
        }
        throw;
    }
}

} // namespace

int judgeGameLog(const Invocation& invocation) {
    const Arguments arguments(invocation.arguments, {"set", "format", "language"});
    const bool asJson = arguments.choice("format", {"text", "json"}) == 1;
    const Language language = languageFrom(arguments);
    if (arguments.word().isEmpty()) {
        throw InputError("LOG is missing: give a file, or - to read a pipe");
    }
    const Scenario run = runOf(arguments, asJson);
    const GameLog& log = *logOf(run.start);
    for (const std::string& note : log.notes) {
        tell(fmt::format("ponglab: {}: {}", log.name, note));
    }
    (asJson ? printReportJson : printReportText)(run, language);
    return std::array{exitDone, exitCheckFailed,
                      exitBadInput}[static_cast<int>(log.ruling.verdict())];
}

} // namespace ponglab
