#include "core/diagnosis/likeness.h"

#include "core/collision/catalog.h"
#include "core/collision/flight.h"
#include "core/explain/numbers.h"
#include "core/explain/words.h"
#include "core/game/tick.h"
#include "core/judge/replay.h"
#include "core/model/random.h"
#include "core/parameters/registry.h"
#include "core/study/whole_pixels.h"

#include <fmt/ranges.h>

namespace ponglab {
namespace {

constexpr int shotsCompared = 200;
constexpr std::size_t mostSamples = 20'000;

struct Sampled {
    double duration = 0;
    int paddle = 0;
    PaddleMove move;
    Vec2 from;
    Vec2 to;
    Vec2 in; // the ball's velocity
    Vec2 out;
};

// Code that tests first and moves afterward is the same code, seen half a tick later. This is the
// row that it would print if it moved first.
LogRow asIfMovedFirst(const std::vector<LogRow>& rows, std::size_t index) {
    LogRow row = rows[index + 1];
    row.position = row.position - row.velocity * rows[index].duration;
    row.duration = rows[index].duration;
    row.step = rows[index].step == LogStep::Flight ? row.step : rows[index].step;
    return row;
}

// Keeps the ticks in which a paddle may have had a part, and no wall.
void sampleRows(const Parameters& parameters, const std::vector<LogRow>& rows, bool testsFirst,
                std::vector<Sampled>& samples) {
    const double radius = parameters.balls[0].radius;
    for (std::size_t index = 0; index + 2 < rows.size() && samples.size() < mostSamples; ++index) {
        const LogRow row = testsFirst ? asIfMovedFirst(rows, index) : rows[index];
        const LogRow next = testsFirst ? asIfMovedFirst(rows, index + 1) : rows[index + 1];
        const Vec2 step = row.velocity * row.duration;
        const auto inside = [&](Side side) {
            return depthInside(parameters.court.box(), side, row.position);
        };
        const bool byWall = std::ranges::any_of(allSides, [&](Side side) {
            return parameters.court.isWall(side) &&
                   inside(side) <= radius + 2 * std::abs(step[acrossAxis(side)]) + 1;
        });
        if (!isInPlay(row.step) || byWall ||
            (row.position == next.position && row.velocity == next.velocity)) {
            continue;
        }
        for (int paddle = 0; paddle < parameters.paddleCount(); ++paddle) {
            const PaddleSettings& settings = parameters.paddles[paddle];
            if (dot(row.position - row.paddles[paddle], inward(settings.side)) <=
                settings.halfThickness() + radius + 3 * length(step)) {
                const PaddleMove move{{row.paddles[paddle], settings.size / 2},
                                      (next.paddles[paddle] - row.paddles[paddle]) / row.duration,
                                      next.paddles[paddle]};
                samples.push_back({row.duration, paddle, move, row.position, next.position,
                                   row.velocity, next.velocity});
            }
        }
    }
}

// From slow to a step that jumps the paddle, at its face, its ends and beside it.
void aimShot(Scene& scene, int shot) {
    const Parameters& parameters = scene.parameters;
    auto next = [&, count = 0](double low, double high) mutable {
        return draw({0, Purpose::ServeAngle, shot}, count++, low, high);
    };
    const int paddle = shot % parameters.paddleCount();
    const PaddleSettings& settings = parameters.paddles[paddle];
    const Axis along = alongAxis(settings.side);
    const double radius = parameters.balls[0].radius;
    Vec2& center = scene.state.paddles[paddle].position;
    center[along] = parameters.court.size[along] / 2;

    const double reach = settings.halfThickness() + radius;
    const double step = reach * (shot % 4 == 0 ? next(1, 3) : next(0.2, 0.8));
    const Vec2 heading = turned(outward(settings.side), unit(along), next(-55, 55));
    const Vec2 aim = center + inward(settings.side) * reach +
                     unit(along) * ((settings.halfLength() + 2.5 * radius) * next(-1, 1));
    scene.state.balls[0] = {.position = aim - heading * (step * next(2, 3)),
                            .velocity = heading * (step * parameters.tickRate),
                            .waiting = false};
}

std::vector<Sampled> sampleShots(Scene start, bool testsFirst) {
    std::vector<Sampled> samples;
    start.state = {.balls = {{}}, .paddles = start.state.paddles};
    for (Paddle& paddle : start.state.paddles) {
        paddle = {paddle.position};
    }
    for (int shot = 0; shot < shotsCompared && start.parameters.paddleCount() > 0; ++shot) {
        Scene scene = start;
        aimShot(scene, shot);
        std::vector<LogRow> rows;
        while (rows.size() < 14 && !scene.state.balls[0].waiting && !scene.state.error) {
            LogRow& row = rows.emplace_back(LogRow{.position = scene.state.balls[0].position,
                                                   .velocity = scene.state.balls[0].velocity,
                                                   .duration = scene.parameters.tickLength()});
            std::ranges::transform(scene.state.paddles, row.paddles.begin(), &Paddle::position);
            tick(scene);
        }
        sampleRows(scene.parameters, rows, testsFirst, samples);
    }
    return samples;
}

// The scene with only its sizes left: one ball, standing paddles, and no house rules.
Scene bare(const Scene& scene, const Ref<Method>& method) {
    Scene plain = detached(scene);
    Parameters& parameters = plain.parameters;
    parameters.collision = {.method = method, .sliders = parameters.collision.sliders};
    parameters.speedUp = {};
    parameters.gravity = {};
    parameters.obstacles = {};
    parameters.balls.resize(1);
    for (PaddleSettings& paddle : parameters.paddles) {
        paddle = {paddle.side, paddle.size};
    }
    return plain;
}

int signOf(double value) {
    return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0);
}

Likeness compare(Parameters parameters, const Technique& technique,
                 const std::vector<Sampled>& samples, double slack) {
    parameters.collision = {.method = technique.method, .patches = technique.patches};
    const std::vector<PaddleSettings> paddles = parameters.paddles;
    Likeness likeness{technique};
    for (const Sampled& sample : samples) {
        parameters.paddles.assign(1, paddles[sample.paddle]);
        const Vec2 in = sample.in;
        const Vec2 out = sample.out;
        Ball ball{sample.from, in, false};
        Flight flight{parameters, {&sample.move, 1}, 0, ball, nullptr, sample.duration};
        flight.paddlesCanYield = false;
        fly(flight);

        const Axis across = acrossAxis(paddles[sample.paddle].side);
        const Axis along = other(across);
        const auto fliesOn = [&](Vec2 to, Vec2 velocity) {
            return contains(boxAround(sample.from + in * sample.duration, 2 * slack), to) &&
                   signOf(velocity.x) == signOf(in.x) && signOf(velocity.y) == signOf(in.y);
        };
        const bool left = goalCrossed(parameters.court, ball.position, flight.radius).has_value();
        if (fliesOn(sample.to, out) && (left || fliesOn(ball.position, ball.velocity))) {
            continue;
        }
        // The rest of an exact tick is flown at the designed angle, so it ends elsewhere.
        const bool returned = in[across] * out[across] < 0;
        const double room = 2 * slack + (returned && technique.method->exact
                                             ? length(out - ball.velocity) * sample.duration
                                             : 0);
        ++likeness.ticks;
        if (signOf(ball.velocity[across]) == signOf(out[across]) &&
            (returned || signOf(ball.velocity[along]) == signOf(out[along])) &&
            contains(boxAround(sample.to, room), ball.position)) {
            ++likeness.agreed;
        }
    }
    return likeness;
}

std::vector<Technique> techniques() {
    std::vector<Technique> all;
    for (const Patches patches : {Patches{}, Patches{.directionCheck = true}, Patches{.snap = true},
                                  Patches{.directionCheck = true, .snap = true}}) {
        for (const Ref<Method>& method : registered<Method>()) {
            if ((method->takesPatches || patches == Patches{}) &&
                !repeatsAnotherAtPaddles(*method)) {
                all.push_back({method, patches});
            }
        }
    }
    return all;
}

} // namespace

std::string nameOf(const Technique& technique) {
    const Patches& patches = technique.patches;
    const std::string& id = technique.method->id;
    if (patches.directionCheck) {
        return patches.snap ? phrase("{} with a direction check and a snap", id)
                            : phrase("{} with a direction check", id);
    }
    return patches.snap ? phrase("{} with a snap", id) : id;
}

std::vector<Likeness> likenessesOf(const Scene& scene, const Ref<Method>& method) {
    const Scene plain = bare(scene, method);
    const Ref<GameLog> log = logOfBall(scene);
    const double slack = log ? log->slack : probeRounding(provingGroundOf(plain)).grid ? 1 : 0.01;
    std::array<std::vector<Sampled>, 2> samples; // by whether the code is taken to test first
    for (const bool testsFirst : {false, true}) {
        std::vector<Sampled>& some = samples[testsFirst ? 1 : 0];
        if (log) {
            sampleRows(plain.parameters, log->rows, testsFirst, some);
        } else {
            some = sampleShots(plain, testsFirst);
        }
    }
    std::vector<Likeness> ranked;
    for (const Technique& technique : techniques()) {
        ranked.push_back(std::ranges::max({compare(plain.parameters, technique, samples[0], slack),
                                           compare(plain.parameters, technique, samples[1], slack)},
                                          {}, &Likeness::share));
    }
    std::ranges::stable_sort(ranked, std::greater{}, &Likeness::share);
    return ranked;
}

std::string describe(const std::vector<Likeness>& ranked) {
    const Likeness& best = ranked.front();
    if (std::ranges::max(ranked, {}, &Likeness::ticks).ticks < 2 ||
        (best.ticks < 2 && !best.isClose())) {
        return translated("The ball meets a paddle too seldom to tell which technique this is.");
    }
    const std::string agreement =
        phrase(best.ticks == 1
                   ? "They agree on {} of {} tick in which either one acts at a paddle ({}%)."
                   : "They agree on {} of the {} ticks in which either one acts at a paddle ({}%).",
               best.agreed, best.ticks, showFixed(std::floor(100 * best.share()), 0));
    if (best.share() < 0.25) {
        return translated("No built-in technique behaves like it.");
    }
    if (!best.isClose()) {
        return phrase("No built-in technique behaves like it. The nearest is {}. {}",
                      nameOf(best.technique), agreement);
    }
    std::vector<std::string> others;
    for (const Likeness& each : ranked) {
        const std::string& id = each.technique.method->id;
        if (each.share() == best.share() && each.technique.method != best.technique.method &&
            std::ranges::count(others, id) == 0) {
            others.push_back(id);
        }
    }
    const std::string text =
        phrase("It behaves most like {}. {}", nameOf(best.technique), agreement);
    return others.empty() ? text
                          : phrase("{} These fit as well: {}.", text,
                                   fmt::format("{}", fmt::join(others, ", ")));
}

} // namespace ponglab
