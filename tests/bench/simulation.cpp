#include "core/diagnosis/proposal.h"
#include "core/files/bundled_scripts.h"
#include "core/game/tick.h"
#include "core/judge/read_log.h"
#include "core/study/arena.h"
#include "core/study/check.h"
#include "core/study/failure_map.h"
#include "core/timeline/frame.h"
#include "lessons/homework/gradebook.h"
#include "lessons/homework/ready.h"
#include "lessons/homework/review.h"
#include "lessons/library.h"
#include "lessons/step_versions.h"
#include "tests/bench/bench.h"
#include "tests/support/heap.h"
#include "tests/support/own_game.h"
#include "tests/support/write_file.h"
#include "widgets/desktop/pool_executor.h"
#include "widgets/desktop/python_process.h"

#include <QTemporaryDir>
#include <QThreadPool>

namespace ponglab::bench {
namespace {

using benchmark::State;

Executor executorWith(std::int64_t threads) {
    QThreadPool::globalInstance()->setMaxThreadCount(static_cast<int>(threads));
    return poolExecutor();
}

// The scene under `box-overlap`, or under its twin.
Scene withBoxOverlap(Scene scene, std::int64_t scripted) {
    applyEdit(scene, {"collision.method", "box-overlap"});
    if (scripted != 0) {
        for (const Edit& edit :
             editsToCopy(scene, findSetting(scene, "collision.method"), languageNumber(scripted))) {
            applyEdit(scene, edit);
        }
    }
    return scene;
}

void runTicks(State& state, Scene scene) {
    TickContext context(scene.parameters);
    std::size_t allocated = 0;
    while (state.KeepRunningBatch(1000)) {
        const std::size_t before = allocations();
        for (int count = 0; count < 1000; ++count) {
            tick(scene, context);
        }
        allocated += allocations() - before;
    }
    state.counters["allocations"] = static_cast<double>(allocated);
    state.counters["goals"] = scene.state.goals;
}

void sweptTick(State& state) {
    runTicks(state, openingScene(chaseRally()));
}
BENCHMARK(sweptTick);

// 64 large balls fall into a pile, and come to rest within these four seconds.
void settlingPile(State& state) {
    Scene start = sixtyFourBalls(30);
    start.parameters.gravity = {0, 900};
    start.parameters.collision.restitution = 0.5;
    while (state.KeepRunningBatch(240)) {
        Scene scene = start;
        while (scene.state.tick < 240) {
            tick(scene);
        }
    }
}
BENCHMARK(settlingPile)->Unit(benchmark::kMillisecond);

void boxOverlapTick(State& state) {
    runTicks(state, withBoxOverlap(openingScene(chaseRally()), state.range(0)));
}
BENCHMARK(boxOverlapTick)->ArgName("scripted")->DenseRange(0, 2)->UseRealTime();

// The map that the window opens on. The arguments are its side, the threads, and the language of
// the method.
void failureMap(State& state) {
    const Shot shot = shotIn(withBoxOverlap(loadPreset("lab").start, state.range(2)), 1);
    const MapPlan plan{shot, usualSpan(shotAxes()[0], shot), usualSpan(shotAxes()[3], shot)};
    const Executor executor = executorWith(state.range(1));
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(drawMap(plan, static_cast<int>(state.range(0)), executor));
    }
}
BENCHMARK(failureMap)
    ->Args({32, 2, 0})
    ->Args({81, 2, 0})
    ->Args({256, 2, 0})
    ->Args({256, 2, 1})
    ->Args({256, 2, 2})
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

// All ten families, on one thread, with the shrinking and the search for the speed limit.
void checkBoxOverlap(State& state) {
    const CheckPlan plan{withBoxOverlap(loadPreset("lab").start, state.range(0))};
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(runCheck(plan));
    }
}
BENCHMARK(checkBoxOverlap)->ArgName("scripted")->Arg(0)->Arg(1)->Unit(benchmark::kMillisecond);

// As the command does it: on two threads, from a Python that has yet to start.
void checkSweptScript(State& state) {
    while (state.KeepRunning()) {
        endPythonsOfThisThread();
        QThreadPool::globalInstance()->waitForDone(); // which ends its threads
        Scene scene = loadPreset("lab").start;
        for (const Edit& edit : editsToCopy(scene, findSetting(scene, "collision.method"),
                                            languageNumber(state.range(0)))) {
            applyEdit(scene, edit);
        }
        benchmark::DoNotOptimize(runCheck({.scene = scene, .exact = true}, executorWith(2)));
    }
}
BENCHMARK(checkSweptScript)
    ->ArgName("scripted")
    ->DenseRange(1, 2)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

// Each hand-in has the scripts that pass its own variants, and no two scripts have the same text.
void gradeCode(State& state, const std::vector<std::string>& ids) {
    std::vector<Lesson> lessons;
    lessons.reserve(ids.size());
    for (const std::string& id : ids) {
        lessons.push_back(asHomework(loadLesson(lessonFolder(QString::fromStdString(id)))));
    }
    const ScriptLanguage& language = languageNumber(state.range(0));
    const QTemporaryDir folder;
    for (int student = 0; student < state.range(1); ++student) {
        HandIn work{.student = std::to_string(student)};
        for (const Lesson& lesson : lessons) {
            for (const LessonStep& step : lesson.steps) {
                if (step.kind == StepKind::Code) {
                    work.answers.push_back(
                        {.lesson = lesson.id,
                         .step = step.id,
                         .code =
                             inLanguage(stepFor(work.student, step), language).code.solution.text +
                             std::string(language.commentSign) + work.student,
                         .language = &language});
                }
            }
        }
        test::writeFile(folder.filePath(QString("%1.toml").arg(student)),
                        QByteArray::fromStdString(writeHandIn(work)));
    }
    while (state.KeepRunning()) {
        const Executor executor = executorWith(2);
        const Gradebook book = reviewClass(gradeHandIns(lessons, folder.path(), 0, executor),
                                           lessons, nullptr, {}, executor)
                                   .book;
        state.counters["all_pass"] =
            static_cast<double>(std::ranges::count_if(book.handIns, [](const GradedHandIn& row) {
                return std::ranges::all_of(row.scores, [](const StepScore& score) {
                    return !score.answer || score.right;
                });
            }));
    }
}

void gradeOnce(benchmark::internal::Benchmark* each) {
    each->ArgNames({"scripted", "hand-ins"})
        ->Iterations(1)
        ->Repetitions(1)
        ->UseRealTime()
        ->Unit(benchmark::kSecond);
}

void gradeCodeTrack(State& state) {
    gradeCode(state, {"build-your-own-pong"});
}
BENCHMARK(gradeCodeTrack)->Apply(gradeOnce)->ArgsProduct({{1, 2}, {300}});

void gradeFirstWeek(State& state) {
    gradeCode(state, readyAssignments().front().lessons);
}
BENCHMARK(gradeFirstWeek)->Apply(gradeOnce)->ArgsProduct({{1}, {300, 3000}})->Args({2, 300});

// The arguments are the rallies at each of 13 speeds, and the threads.
void arena(State& state) {
    Sweep sweep = usualSweep(loadPreset("lab").start, 1, "ball_speed");
    sweep.rallies = static_cast<int>(state.range(0));
    const Executor executor = executorWith(state.range(1));
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(measure(sweep, executor));
    }
}
BENCHMARK(arena)
    ->Args({1000, 1})
    ->Args({1000, 2})
    ->Args({10'000, 2})
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

// All that opening a log in the Lab takes. The argument is its rows: 216,000 are an hour.
void openLog(State& state) {
    test::OwnGame game{.aims = true};
    const std::string text =
        test::ownConventions + test::ownHeader + game.rows(static_cast<int>(state.range(0)));
    while (state.KeepRunning()) {
        const LogTable table = readTable("game.csv", text);
        History history(scenarioOfLog(table, proposeReading(table, table.statement)));
        history.extendTo(history.scenario().recordedTicks());
    }
}
BENCHMARK(openLog)->Arg(216'000)->Arg(2'160'000)->Unit(benchmark::kMillisecond);

void seekInAnHour(State& state) {
    constexpr Tick hour = Tick{60} * 3600;
    const double before = test::heapMegabytes();
    History history(loadPreset("lab"));
    history.extendTo(hour);
    state.counters["history_MB"] = test::heapMegabytes() - before;
    Tick tick = 0;
    while (state.KeepRunning()) {
        Frame frame;
        tick = (tick + 104'729) % hour;
        showTick(frame, history, tick);
    }
}
BENCHMARK(seekInAnHour)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ponglab::bench
