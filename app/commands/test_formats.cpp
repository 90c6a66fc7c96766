#include "app/commands/test_formats.h"

#include "app/commands/events.h"
#include "app/commands/junit.h"
#include "core/explain/numbers.h"
#include "core/explain/verdicts.h"
#include "core/judge/findings.h"
#include "core/model/utf8_text.h"
#include "core/study/families.h"
#include "widgets/program/child_process.h"

#include <QDir>

#include <fmt/ranges.h>

namespace ponglab {
namespace {

using probe::GameFinding;
using probe::GameReport;

constexpr std::size_t mostListed = 12;

std::string localText(const std::string& text) {
    return withLocalPython(QString::fromStdString(text)).toStdString();
}

// As an editor or a terminal can open it from here.
std::string placeFromHere(const GameFolder& folder, probe::Place place) {
    const QString path = folder.pathOf(place.file.empty() ? folder.game.entry : place.file);
    const QString relative = QDir::current().relativeFilePath(path);
    place.file = (relative.startsWith("../..") ? path : relative).toStdString();
    return printable(nameOf(place));
}

std::string storyOf(const GameFolder& folder, const GameFinding& finding) {
    std::string text;
    for (const std::optional<probe::Place>& place : {finding.test, std::optional{finding.place}}) {
        if (place && place->line > 0) {
            const QList<QByteArray> lines =
                QByteArray::fromStdString(folder.game.sources.at(place->file)).split('\n');
            text +=
                fmt::format("  {:>4} | {}\n", place->line,
                            excerptOf(lines.value(place->line - 1).trimmed().toStdString(), 200));
        }
    }
    return text + fmt::format("  {}\n  {}\n  {}\n", finding.shot, finding.text,
                              finding.isCured ? "The patch cures it."
                                              : "No patch could be proven. " + finding.advice);
}

std::vector<std::string> shapesIn(const probe::Sighting& sighting) {
    std::vector<std::string> shapes;
    for (const probe::Drawn& drawn : sighting.picture) {
        const std::string size =
            fmt::format("{:.4g}x{:.4g}", 2 * drawn.box.half.x, 2 * drawn.box.half.y);
        if (std::ranges::count(shapes, size) == 0 && shapes.size() < mostListed) {
            shapes.push_back(size);
        }
    }
    return shapes;
}

std::string sightingAsText(const GameReport& report) {
    const probe::Sighting& sighting = report.sighting;
    if (report.verdict != GameVerdict::Unsure || report.mishap || sighting.picture.empty()) {
        return "";
    }
    const auto changing =
        std::span(sighting.changing).first(std::min(sighting.changing.size(), 2 * mostListed));
    return fmt::format("It draws shapes of these sizes: {}. To point at the ball: --set ball=WxH\n",
                       fmt::join(shapesIn(sighting), ", ")) +
           (changing.empty()
                ? "If other keys start the game, give them in order: --set start=n,return\n"
                : printable(fmt::format("These variables change: {}. To name the ball's: --set "
                                        "ball_x=NAME --set ball_y=NAME",
                                        fmt::join(changing, ", "))) +
                      "\n");
}

Json findingAsJson(const GameReport& report, const GameFinding& finding) {
    Json json{{"kind", nameOf(finding.kind).id},
              {"file", finding.place.file},
              {"line", finding.place.line}};
    if (finding.test) {
        json["test"] = {{"file", finding.test->file}, {"line", finding.test->line}};
    }
    Json surfaces = Json::array();
    for (const ColliderId surface : finding.surfaces) {
        addCollider(surfaces.emplace_back(), surface, finding.before.start.parameters);
    }
    json.update(surfaces.empty() ? Json::object() : surfaces.front());
    json.update({{"surfaces", surfaces},
                 {"families", finding.families},
                 {"count", finding.count},
                 {"shot", finding.shot},
                 {"text", finding.text},
                 {"advice", finding.advice},
                 {"cures", Json::array()}});
    if (finding.isCured) {
        Json ids = Json::array();
        std::ranges::transform(report.patch->cures, std::back_inserter(ids), &Choice::id);
        json["cures"].push_back({{"ids", ids},
                                 {"name", report.patch->name},
                                 {"text", report.patch->text},
                                 {"diff", report.patch->diff}});
    }
    return json;
}

int shotsOf(const GameReport& report, std::string_view family) {
    return report.exam && report.exam->tallies.contains(family)
               ? report.exam->tallies.at(family).shots
               : 0;
}

// Those at bricks are only for a game that has some.
std::vector<std::string_view> familiesOf(const GameReport& report) {
    std::vector<std::string_view> ids;
    for (const Family& family : shotFamilies()) {
        ids.push_back(family.name.id);
    }
    if (report.exam && report.exam->pitch.rig.hasBricks()) {
        ids.insert(ids.end(), probe::brickFamilies.begin(), probe::brickFamilies.end());
    }
    return ids;
}

} // namespace

std::string testAsText(const GameFolder& folder, const GameReport& report) {
    std::string text = report.exam ? describe(report.exam->pitch.rig) + "\n\n" : "";
    for (const GameFinding& finding : report.findings) {
        text += fmt::format("{}: {} ({} {})\n{}\n", placeFromHere(folder, finding.place),
                            finding.headline, finding.count, finding.count == 1 ? "shot" : "shots",
                            storyOf(folder, finding));
    }
    if (report.patch) {
        text +=
            fmt::format("Patch: {}. {} Your files are unchanged; --patch FILE saves it.\n\n{}\n",
                        report.patch->name, report.patch->text, report.patch->diff);
    }
    for (const Remark& remark : report.exam ? report.exam->remarks : std::vector<Remark>{}) {
        text += fmt::format("Remark: {}\n", remark.text);
    }
    const bool lacksModule = report.mishap && report.mishap->why == "lacks";
    return text + sightingAsText(report) + localText(report.text) +
           (lacksModule ? "\nTo use another Python: --python PATH\n" : "\n");
}

std::string testAsJson(const GameFolder& folder, const GameReport& report) {
    Json json = verdictAsJson(report.verdict, report.exam ? report.exam->coverage : Coverage{},
                              localText(report.text));
    json.update({{"game", folder.game.entry},
                 {"remarks", Json::array()},
                 {"findings", Json::array()},
                 {"families", Json::array()}});
    for (const GameFinding& finding : report.findings) {
        json["findings"].push_back(findingAsJson(report, finding));
    }
    if (report.exam) {
        for (const Remark& remark : report.exam->remarks) {
            json["remarks"].push_back({{"kind", remark.kind}, {"text", remark.text}});
        }
        for (const std::string_view family : familiesOf(report)) {
            const auto fails = [&](const GameFinding& each) {
                return each.families.contains(family);
            };
            json["families"].push_back({{"id", family},
                                        {"shots", shotsOf(report, family)},
                                        {"passed", std::ranges::none_of(report.findings, fails)}});
        }
        json["found"] = {{"text", describe(report.exam->pitch.rig)},
                         {"variables", report.exam->pitch.rig.watched()}};
    } else {
        json["found"] = {{"shapes", shapesIn(report.sighting)},
                         {"variables", report.sighting.changing}};
    }
    if (const std::optional<probe::Mishap>& mishap = report.mishap) {
        json["error"] = {{"kind", mishap->why},
                         {"file", mishap->place.file},
                         {"line", mishap->place.line},
                         {"text", mishap->text}};
    }
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::string testAsJUnit(const GameFolder& folder, const GameReport& report) {
    std::vector<JUnitCase> cases{{"runs"}};
    if (!report.doubt.empty()) {
        cases.front() = {"runs", "error", "unsure", localText(report.doubt),
                         sightingAsText(report)};
    }
    for (const std::string_view family : familiesOf(report)) {
        JUnitCase& each = cases.emplace_back(JUnitCase{std::string(family)});
        for (const GameFinding& finding : report.findings) {
            if (finding.families.contains(family)) {
                const std::string headline =
                    printable(nameOf(finding.place)) + ": " + finding.headline;
                each = each.outcome.empty()
                           ? JUnitCase{each.name, "failure", std::string(nameOf(finding.kind).id),
                                       headline}
                           : each;
                each.text += headline + "\n" + storyOf(folder, finding);
            }
        }
        if (each.outcome.empty() && shotsOf(report, family) == 0) {
            each = {each.name, "skipped", "",
                    report.exam ? "play does not reach such a shot"
                                : "the game could not be tested"};
        }
    }
    return asJUnit(folder.game.entry, cases,
                   localText(report.text) + (report.patch ? "\n" + report.patch->diff : ""));
}

} // namespace ponglab
