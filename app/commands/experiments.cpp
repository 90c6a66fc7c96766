// ponglab map, ponglab arena
#include "app/commands/arguments.h"
#include "app/commands/given_program.h"
#include "app/files/disk.h"
#include "core/parameters/input_error.h"
#include "core/parameters/value.h"
#include "core/study/tuner.h"
#include "lessons/homework/download.h"
#include "widgets/desktop/pool_executor.h"
#include "widgets/experiments/arena_chart.h"
#include "widgets/experiments/map_chart.h"
#include "widgets/experiments/round_robin_chart.h"
#include "widgets/export/saving.h"

#include <QGuiApplication>
#include <QThreadPool>

#include <fmt/format.h>

namespace ponglab {
namespace {

QStringList withSharedOptions(const QStringList& own) {
    return own + QStringList{"paddle", "threads", "size", "theme", "set", "output"};
}

// Where the result goes. It is made first, so that a wrong option is told before the work.
class Output {
public:
    Output(const Invocation& invocation, const Arguments& arguments)
        : size_(arguments.size()), application_(startPainting(invocation, arguments)) {
        if (arguments.has("output")) {
            path_ = arguments.text("output");
            suffix_ = suffixAmong(path_, figureSuffixes() << "csv");
        }
        QThreadPool& pool = *QThreadPool::globalInstance();
        pool.setMaxThreadCount(arguments.whole("threads", 1, 256, pool.maxThreadCount()));
    }

    void write(const std::function<std::string()>& csv, const Chart& chart) const {
        if (!path_.isEmpty()) {
            saveFile(path_, suffix_ == "csv"
                                ? QByteArray::fromStdString(csv())
                                : encodeFigure(figureOf(chart, size_, chartScale(size_)), suffix_));
        }
    }

private:
    QSize size_;
    std::unique_ptr<QGuiApplication> application_;
    QString path_;
    QString suffix_;
};

const ShotAxis& axisNamed(const QString& name) {
    std::vector<std::string> ids;
    for (const ShotAxis& axis : shotAxes()) {
        ids.emplace_back(axis.id);
    }
    return shotAxes()[findName("axis", name.trimmed().toStdString(), ids)];
}

double numberIn(const QString& typed, Range range, bool whole) {
    return std::get<double>(
        parseValue({.access = {.kind = whole ? Kind::Whole : Kind::Number}, .range = range},
                   typed.toStdString()));
}

// The FROM:TO of NAME=FROM:TO, if it is there.
void readSpan(const QString& typed, Range range, bool whole, double& from, double& to) {
    if (!typed.contains('=')) {
        return;
    }
    const QStringList ends = typed.section('=', 1).split(':');
    if (ends.size() != 2) {
        throw InputError("expected FROM:TO after the =, such as 200:1400");
    }
    from = numberIn(ends[0], range, whole);
    to = numberIn(ends[1], range, whole);
}

MapAxis mapAxisFrom(const Arguments& arguments, const QString& option, const ShotAxis& usual,
                    const Shot& shot) {
    const QString typed = arguments.has(option) ? arguments.text(option) : qs(usual.id);
    return blaming("--" + option.toStdString(), [&] {
        MapAxis span = usualSpan(axisNamed(typed.section('=', 0, 0)), shot);
        readSpan(typed, span.axis->range, span.axis->whole, span.from, span.to);
        return span;
    });
}

Shot shotFrom(const Arguments& arguments, const Scene& scene) {
    const std::vector<ShotTarget> targets = targetsIn(scene.parameters);
    if (arguments.has("paddle") && arguments.has("target")) {
        throw InputError("--paddle does not go with --target");
    }
    if (arguments.has("paddle") || targets.empty()) {
        return shotIn(scene, arguments.whole("paddle", 0, maxPaddles - 1, nobody));
    }
    std::vector<std::string> ids;
    std::ranges::transform(targets, std::back_inserter(ids),
                           [](ShotTarget target) { return std::string(nameOf(target).id); });
    return shotIn(scene, targets[arguments.choice("target", ids)]);
}

Sweep sweepFrom(const Arguments& arguments, const Scene& scene) {
    const QString typed = arguments.has("against") ? arguments.text("against") : "ball_speed";
    const std::string key = typed.section('=', 0, 0).trimmed().toStdString();
    const int paddle = arguments.whole(
        "paddle", 0, maxPaddles - 1, blaming("--against", [&] { return subjectFor(scene, key); }));
    arenaOf(scene, paddle);
    Sweep sweep = blaming("--against", [&] {
        Sweep usual = usualSweep(scene, paddle, key);
        const Parameter& parameter = *findControl(scene, key).setting.parameter;
        readSpan(typed, parameter.range, parameter.access.kind == Kind::Whole, usual.from,
                 usual.to);
        return usual;
    });
    sweep.points = arguments.whole("points", 1, 200, sweep.points);
    sweep.rallies = arguments.whole("rallies", 1, maxRallies, sweep.rallies);
    return sweep;
}

int tuneParameter(const Arguments& arguments, const Output& output, const Sweep& sweep) {
    const Tuning tuning = tune(sweep, arguments.number("tune", {1, 100}, 0) / 100, poolExecutor());
    const RateChart chart{sweep, tuning.points, tuning.found};
    output.write([&] { return toCsv(sweep, tuning.points); },
                 [&](QPainter& painter, QSizeF size) {
                     chart.paint(painter, size, static_cast<int>(chart.points.size()) / 2);
                 });
    tell(tuning.sentence);
    if (!tuning.found) {
        return exitCheckFailed;
    }
    if (arguments.has("save")) {
        Scenario tuned = arguments.scenario();
        applyEdit(tuned.start, parseAssignment(tuned.start, fmt::format("{}={}", sweep.key,
                                                                        tuning.found->value)));
        saveScenario(arguments.text("save"), recordingOf(tuned, tuned.recordedTicks()));
    }
    fmt::print("{}", toCsv(sweep, {*tuning.found}));
    return exitDone;
}

int runRoundRobin(const Arguments& arguments, const Output& output, const Scene& scene) {
    const Entrants entrants =
        arguments.has("entrants") ? loadEntrants(arguments.download("entrants")) : Entrants{};
    std::ranges::for_each(entrants.problems, tell);
    const int matches = arguments.whole(
        "matches", 1, maxMatches, entrants.scripts.empty() ? usualMatches : usualClassMatches);
    const RoundRobin robin = playRoundRobin(scene, matches, poolExecutor(), entrants.scripts);
    for (const std::string& error : robin.errors) {
        if (!error.empty()) {
            tell("lost rallies by an error: " + error);
        }
    }
    output.write([&] { return toCsv(robin); },
                 [&](QPainter& painter, QSizeF size) { paintTable(painter, size, robin, {}); });
    fmt::print("{}", toCsv(robin));
    return exitDone;
}

} // namespace

int drawFailureMap(const Invocation& invocation) {
    const Arguments arguments(invocation, withSharedOptions({"x", "y", "shot", "target"}));
    Scenario scenario = arguments.scenario();
    const GivenProgram program(invocation, scenario);
    const Scene scene = openingScene(scenario);
    Shot shot = shotFrom(arguments, scene);
    for (const QString& typed : arguments.texts("shot")) {
        blaming("--shot " + typed.toStdString(), [&] {
            const QString name = typed.section('=', 0, 0);
            const ShotAxis& axis = axisNamed(name);
            shot.*axis.field = numberIn(typed.section('=', 1), axis.range, axis.whole);
        });
    }
    auto [usualX, usualY] = usualAxes(shot.target);
    if (arguments.has("x") && arguments.text("x").section('=', 0, 0).trimmed() == "aim") {
        usualY = usualAxes(ShotTarget::Paddle)[1];
    }
    const MapPlan plan{shot, mapAxisFrom(arguments, "x", *usualX, shot),
                       mapAxisFrom(arguments, "y", *usualY, shot)};
    const Output output(invocation, arguments);
    const FailureMap map = drawMap(plan, fullMapSide, poolExecutor());
    output.write([&] { return toCsv(map); },
                 [&](QPainter& painter, QSizeF size) {
                     paintMap(painter, size, map, imageOfCells(map), {});
                 });
    fmt::print("verdict,share\n");
    for (const Verdict verdict : map.listedVerdicts()) {
        fmt::print("{},{}\n", nameOf(verdict).id, map.shareOf(verdict));
    }
    return exitDone;
}

int runArena(const Invocation& invocation) {
    const Arguments arguments(
        invocation,
        withSharedOptions({"against", "points", "rallies", "tune", "save", "matches", "entrants"}),
        {"round-robin"});
    for (const char* option : {"against", "points", "rallies", "tune", "paddle"}) {
        if (arguments.has("round-robin") && arguments.has(option)) {
            throw InputError(fmt::format("--{} does not go with --round-robin", option));
        }
    }
    for (const auto& [option, needed] :
         {std::pair{"save", "tune"}, {"matches", "round-robin"}, {"entrants", "round-robin"}}) {
        if (arguments.has(option) && !arguments.has(needed)) {
            throw InputError(fmt::format("--{} needs --{}", option, needed));
        }
    }
    const Scene scene = openingScene(arguments.scenario());
    const Output output(invocation, arguments);
    if (arguments.has("round-robin")) {
        return runRoundRobin(arguments, output, scene);
    }
    const Sweep sweep = sweepFrom(arguments, scene);
    if (arguments.has("tune")) {
        return tuneParameter(arguments, output, sweep);
    }
    const RateChart chart{sweep, measure(sweep, poolExecutor())};
    output.write([&] { return toCsv(sweep, chart.points); },
                 [&](QPainter& painter, QSizeF size) {
                     chart.paint(painter, size, static_cast<int>(chart.points.size()) / 2);
                 });
    fmt::print("{}", toCsv(sweep, chart.points));
    if (const std::string warning = warningAbout(chart.points); !warning.empty()) {
        tell("ponglab: " + warning);
    }
    return exitDone;
}

} // namespace ponglab
