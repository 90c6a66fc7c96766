#include "app/window/main_window.h"
#include "tests/bench/bench.h"
#include "widgets/overlays/catalog.h"

#include <QApplication>
#include <QElapsedTimer>

namespace ponglab::bench {
namespace {

// A frame is a sixtieth of a second of the game, and all the painting that follows from it.
void windowFrame(benchmark::State& state) {
    MainWindow window;
    window.showNormal();
    window.resize(static_cast<int>(state.range(0)), static_cast<int>(state.range(1)));
    window.documents().open("lab");
    const std::vector<std::string> ids = overlayIds();
    window.view().setOverlays({ids.begin(), ids.end()});
    // The loop below is the clock.
    window.session().playback().findChild<QTimer*>()->setInterval(3'600'000);
    for (int frame = 0; frame < 60; ++frame) {
        window.session().playback().elapse(1.0 / 60);
        QApplication::processEvents();
    }
    std::vector<double> times;
    while (state.KeepRunning()) {
        QElapsedTimer clock;
        clock.start();
        window.session().playback().elapse(1.0 / 60);
        QApplication::processEvents();
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    state.counters["p99_ms"] = times[times.size() * 99 / 100];
}
BENCHMARK(windowFrame)
    ->Args({1920, 1080})
    ->Args({3840, 2160})
    ->Iterations(2000)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ponglab::bench
