#include "app/window/main_window.h"
#include "tests/bench/bench.h"
#include "tests/support/largest_scene.h"
#include "widgets/code/chosen_language.h"
#include "widgets/code/drafts.h"
#include "widgets/look/theme.h"
#include "widgets/overlays/catalog.h"
#include "widgets/play/play_page.h"

#include <QApplication>
#include <QDockWidget>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QWindow>

#include <thread>

namespace ponglab::bench {
namespace {

// Other programs, which leave one core free.
std::vector<std::jthread> occupyOtherCores() {
    std::vector<std::jthread> others(std::max(std::thread::hardware_concurrency(), 1U) - 1);
    for (std::jthread& other : others) {
        other = std::jthread([](const std::stop_token& stop) {
            while (!stop.stop_requested()) {
            }
        });
    }
    return others;
}

// A frame is a sixtieth of a second of the game, and all the painting that follows from it.
void timeFrames(benchmark::State& state, const Scenario& scenario) {
    MainWindow window;
    window.showNormal();
    window.resize(static_cast<int>(state.range(0)) * 16 / 9, static_cast<int>(state.range(0)));
    window.documents().adopt(scenario, {});
    for (const auto& [key, id] :
         {std::pair{"collision.method", "swept"}, {"paddle.1.controller", "intercept"}}) {
        if (state.range(3) != 0) {
            chooseLanguage(qs(languageNumber(state.range(3)).label));
            window.drafts().copyBuiltIn(key, id);
        }
    }
    const std::vector<std::string> ids = overlayIds();
    window.view().setOverlays({ids.begin(), ids.end()});
    // The loop below is the clock.
    window.session().playback().findChild<QTimer*>()->setInterval(3'600'000);
    const auto showFrame = [&window] {
        window.session().playback().elapse(1.0 / 60);
        QApplication::processEvents();
    };
    showFrame();
    for (const char* panel : {"close-up", "math", "parameters", "events", "timeline"}) {
        window.findChild<QDockWidget*>(panel)->setVisible(state.range(1) != 0);
    }
    for (int frame = 0; frame < 60; ++frame) {
        showFrame();
    }
    const auto others = state.range(2) != 0 ? occupyOtherCores() : std::vector<std::jthread>();
    std::vector<double> times;
    while (state.KeepRunning()) {
        QElapsedTimer clock;
        clock.start();
        showFrame();
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    state.counters["ticks"] = static_cast<double>(window.session().cursor());
    state.counters["p99_ms"] = times[times.size() * 99 / 100];
}

void windowFrame(benchmark::State& state) {
    timeFrames(state, loadPreset("lab"));
}
BENCHMARK(windowFrame)
    ->ArgNames({"height", "panels", "busy", "scripted"})
    ->ArgsProduct({{1080, 2160}, {0, 1}, {0, 1}, {0}})
    ->ArgsProduct({{1080}, {1}, {0}, {1, 2}})
    ->Iterations(2000)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

void largestSceneFrame(benchmark::State& state) {
    timeFrames(state, {.start = test::largestScene()});
}
BENCHMARK(largestSceneFrame)
    ->ArgNames({"height", "panels", "busy", "scripted"})
    ->ArgsProduct({{1080, 2160}, {0, 1}, {1}, {0}})
    ->Iterations(2000)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

// Ends the wait once a picture with the paddle in another place has been painted.
class MoveWatcher : public QObject {
public:
    MoveWatcher(const Session& match, QEventLoop& wait) : match_(match), wait_(wait) {}

    bool eventFilter(QObject* /*page*/, QEvent* event) override {
        if (event->type() == QEvent::Paint && place() != start_) {
            wait_.quit();
        }
        return false;
    }

private:
    double place() const {
        return paddleAt(match_.frame(), 0, match_.playback().timeInTick()).center.y;
    }

    const Session& match_;
    QEventLoop& wait_;
    double start_ = place();
};

// By the real clock, from a key's event to the end of the painting that shows it.
void keyToPicture(benchmark::State& state) {
    MainWindow window;
    window.showNormal();
    window.resize(1920, 1080);
    window.modes().setMode(Mode::Play);
    std::vector<double> times;
    while (state.KeepRunning()) {
        window.arcade().start(ladderGame(0));
        QEventLoop wait;
        QTimer::singleShot(std::chrono::milliseconds(100 + 7 * times.size() % 53), Qt::PreciseTimer,
                           &wait, &QEventLoop::quit);
        wait.exec();
        MoveWatcher watcher(window.arcade().match(), wait);
        window.findChild<PlayPage*>()->installEventFilter(&watcher);
        QElapsedTimer clock;
        clock.start();
        QKeyEvent press(QEvent::KeyPress, Qt::Key_Down, {});
        QApplication::sendEvent(window.windowHandle(), &press);
        wait.exec();
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        state.SetIterationTime(times.back() / 1000);
    }
    state.counters["longest_ms"] = std::ranges::max(times);
}
BENCHMARK(keyToPicture)->Iterations(100)->UseManualTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ponglab::bench
