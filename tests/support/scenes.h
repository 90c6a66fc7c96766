// Small scenes for tests, written as `--set` assignments.
#pragma once

#include "core/files/presets.h"
#include "core/files/scenario_file.h"
#include "core/game/tick.h"
#include "core/parameters/arrange.h"
#include "core/parameters/edit.h"
#include "core/parameters/registry.h"

#include <QFile>
#include <QTest>

#include <random>

namespace ponglab::test {

using Assignments = std::vector<std::string>;

inline Scene with(Scene scene, const Assignments& assignments) {
    for (const std::string& assignment : assignments) {
        applyEdit(scene, parseAssignment(scene, assignment));
    }
    return scene;
}

inline Scene preset(std::string_view id, const Assignments& assignments = {}) {
    return with(loadPreset(id).start, assignments);
}

// 800 × 600 at 60 Hz, one ball of radius 8, and a 16 × 96 paddle at (760, 300) whose face is x =
// 752.
inline Scene rightPaddle(const Assignments& assignments) {
    Scene scene;
    addBall(scene);
    addPaddle(scene);
    return with(with(scene, {"paddle.0.side=right"}), assignments);
}

// One of tests/faults.
inline Scenario faultCase(const QString& name) {
    QFile file(SOURCE_DIR "/tests/faults/" + name + ".toml");
    return readScenario(file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "",
                        name.toStdString());
}

inline Trace traced(Scene& scene, bool keepsSteps = true) {
    Trace trace{.keepsSteps = keepsSteps};
    tick(scene, &trace);
    return trace;
}

inline void run(Scene& scene, int ticks) {
    for (int i = 0; i < ticks; ++i) {
        tick(scene);
    }
}

// The events of one kind over some ticks: collect(scene, 10, &Trace::faults).
template <typename Event>
std::vector<Event> collect(Scene& scene, int ticks, std::vector<Event> Trace::* list) {
    std::vector<Event> events;
    for (int i = 0; i < ticks; ++i) {
        const Trace trace = traced(scene, false);
        events.insert(events.end(), (trace.*list).begin(), (trace.*list).end());
    }
    return events;
}

class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}
    double real(double low, double high) {
        return low + (high - low) * static_cast<double>(engine_() >> 11U) * 0x1p-53;
    }
    int below(std::size_t count) { return static_cast<int>(engine_() % count); }
    template <typename Sort>
    Ref<Sort> any() {
        const std::vector<Ref<Sort>> all = registered<Sort>();
        return all[below(all.size())];
    }
    Vec2 heading(double speed) { return turned({1, 0}, {0, 1}, real(0, 360)) * speed; }

private:
    std::mt19937_64 engine_;
};

inline double distance(double a, double b) {
    return std::abs(a - b);
}
inline double distance(Vec2 a, Vec2 b) {
    return length(a - b);
}
inline QString shown(double value) {
    return QString::number(value, 'g', 15);
}
inline QString shown(Vec2 value) {
    return "(" + shown(value.x) + ", " + shown(value.y) + ")";
}

template <typename T>
bool isNear(T actual, T expected, double tolerance = 1e-6) {
    if (distance(actual, expected) <= tolerance) {
        return true;
    }
    qWarning("%s is not within %g of %s", qPrintable(shown(actual)), tolerance,
             qPrintable(shown(expected)));
    return false;
}

} // namespace ponglab::test
