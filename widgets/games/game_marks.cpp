#include "widgets/games/game_marks.h"

#include "core/explain/verdicts.h"
#include "core/model/utf8_text.h"
#include "core/study/families.h"
#include "lessons/homework/notebook.h"
#include "widgets/program/child_process.h"

#include <fmt/ranges.h>

namespace ponglab {
namespace {

constexpr const char* lessonOfGames = "game";
constexpr std::size_t longestQuotedLine = 200;

std::string quotedLine(const probe::Game& game, const probe::Place& place) {
    const auto source = game.sources.find(place.file);
    if (place.line <= 0 || source == game.sources.end()) {
        return {};
    }
    const QByteArray line =
        QByteArray::fromStdString(source->second).split('\n').value(place.line - 1).trimmed();
    return fmt::format("{} | {}\n", place.line, excerptOf(line.toStdString(), longestQuotedLine));
}

// The worst finding names the mistake.
void addFindings(const probe::Game& game, const probe::GameReport& report, std::string_view family,
                 StepScore& score) {
    for (const probe::GameFinding& finding : report.findings) {
        if (!finding.families.contains(family)) {
            continue;
        }
        if (score.mistake.empty()) {
            const QString kind = QString::fromUtf8(nameOf(finding.kind).label);
            score.mistake = (kind.left(1).toUpper() + kind.mid(1)).toStdString();
            score.scene =
                std::make_shared<const AnswerScene>(AnswerScene{finding.before, finding.shot});
        }
        const probe::Place place{finding.place.file.empty() ? game.entry : finding.place.file,
                                 finding.place.line};
        score.detail += fmt::format("{}{}: {}\n{}{}{}\n{}", score.detail.empty() ? "" : "\n\n",
                                    printable(nameOf(place)), finding.headline,
                                    finding.test ? quotedLine(game, *finding.test) : "",
                                    quotedLine(game, place), finding.text, finding.advice);
    }
}

// Empty if a family that has no finding earns its point.
std::string doubtAbout(const probe::GameReport& report, std::string_view family) {
    if (!report.doubt.empty() || !report.exam) {
        return withLocalPython(QString::fromStdString(report.doubt)).toStdString();
    }
    const auto tally = report.exam->tallies.find(family);
    if (tally == report.exam->tallies.end() || tally->second.shots == 0) {
        return "No such shot could be fired in this game.";
    }
    return tally->second.failed.empty() ? ""
                                        : "Some shots failed, but no fault was proven for them.";
}

std::string describePass(const probe::Exam& exam, std::string_view family) {
    const int shots = exam.tallies.at(family).shots;
    std::string text = fmt::format("No fault in {} {}.", shots, shots == 1 ? "shot" : "shots");
    for (const Remark& remark : exam.remarks) {
        if (remark.kind == "unbeaten" && listsKey("near-misses ends corners moving", family)) {
            text += " " + remark.text;
        }
    }
    return text;
}

StepScore markFamily(const probe::Game& game, const probe::GameReport& report,
                     std::string_view family) {
    StepScore score;
    addFindings(game, report, family, score);
    if (!score.mistake.empty()) {
        return score;
    }
    if (report.exam && report.doubt.empty() && family == "uneven-ticks" &&
        !report.exam->pitch.movesByTime) {
        score.detail = "It does not apply: the ball's step is the same however long a frame takes.";
    } else if (score.detail = doubtAbout(report, family); report.exam && score.detail.empty()) {
        score.detail = describePass(*report.exam, family);
    } else {
        score.mistake = notMarkedYet;
        return score;
    }
    score.right = true;
    score.score = score.automatic = 1;
    return score;
}

} // namespace

std::vector<GradedStep> stepsOfGames() {
    std::vector<GradedStep> steps;
    for (const Family& family : shotFamilies()) {
        steps.push_back({lessonOfGames,
                         static_cast<int>(steps.size()) + 1,
                         {.id = std::string(family.name.id),
                          .title = std::string(family.name.label),
                          .text = {std::string(family.name.summary)},
                          .points = 1}});
    }
    return steps;
}

void markGame(const probe::Game& game, const probe::GameReport& report, GradedHandIn& row) {
    std::map<std::string, std::vector<std::string_view>> unmarked; // by the reason
    std::string sources;
    for (const auto& [file, text] : game.sources) {
        sources += text;
    }
    row.scores.clear();
    for (const Family& family : shotFamilies()) {
        StepScore& score = row.scores.emplace_back(markFamily(game, report, family.name.id));
        // So that the instructor's mark for this game is not given to another.
        score.answer = {lessonOfGames, std::string(family.name.id), shortHashOf(sources)};
        if (score.mistake == notMarkedYet) {
            unmarked[score.detail].push_back(family.name.id);
        }
    }
    for (const probe::GameFinding& finding : report.findings) {
        if (std::ranges::any_of(finding.surfaces, &ColliderId::isObstacle)) {
            row.problems.push_back(fmt::format("mark the bricks by hand: {}: {}",
                                               printable(nameOf(finding.place)), finding.headline));
        }
    }
    for (const auto& [why, families] : unmarked) {
        row.problems.push_back(fmt::format("mark {} by hand: {}",
                                           families.size() == row.scores.size()
                                               ? "the game"
                                               : fmt::to_string(fmt::join(families, ", ")),
                                           QString::fromStdString(why).simplified().toStdString()));
    }
}

} // namespace ponglab
