#include "core/study/tunneling.h"

#include "core/explain/numbers.h"
#include "core/explain/words.h"
#include "core/study/aimer.h"

namespace ponglab {
namespace {

constexpr int phases = 12;
constexpr double rungRatio = 1.25;
constexpr Tick longestCrossing = 2000;
constexpr double hair = 1e-4; // px

class Prober {
public:
    Prober(const Scene& ground, const Executor& executor)
        : ground_(ground), executor_(executor), scene_(ground), rehearser_(ground) {}

    bool hasAnswer() const { return fired_ && !failed_; }

    bool anyGetsThrough(double speed) {
        const Parameters& parameters = ground_.parameters;
        const double radius = parameters.balls[0].radius;
        const double step = speed / parameters.tickRate;
        const double room = std::min(parameters.court.size.x, parameters.court.size.y) / 2;
        for (int paddle = 0; paddle < parameters.paddleCount(); ++paddle) {
            // The worst shot has a tick end a hair before the place where the code starts to see
            // the paddle. These are the usual places, and even phases stand in for the rest.
            std::vector<double> gaps;
            const double half = parameters.paddles[paddle].halfThickness();
            for (const double depth : {0.0, radius, radius + half, 2 * radius}) {
                gaps.push_back(std::ceil(depth / step) * step - depth + hair);
            }
            for (int phase = 1; phase < phases; ++phase) {
                gaps.push_back(std::min(step, room) * phase / phases + hair);
            }
            if (std::ranges::any_of(gaps,
                                    [&](double gap) { return getsThrough(paddle, speed, gap); })) {
                return true;
            }
        }
        return false;
    }

private:
    bool getsThrough(int paddle, double speed, double gap) {
        const Parameters& parameters = ground_.parameters;
        const Side side = parameters.paddles[paddle].side;
        const Vec2 middle = ground_.state.paddles[paddle].position;
        const double reach =
            parameters.paddles[paddle].halfThickness() + parameters.balls[0].radius;
        const CheckShot shot{.position = middle + inward(side) * (reach + gap),
                             .velocity = outward(side) * speed,
                             .tickRate = parameters.tickRate,
                             .firstTickRate = parameters.tickRate,
                             .paddle = paddle,
                             .paddleAt = middle[alongAxis(side)]};
        if (failed_ || !meetsPaddleFirst(shot)) {
            return false;
        }
        executor_.throwIfCanceled();
        fired_ = true;
        setUp(scene_, ground_, shot);
        const Ball& ball = scene_.state.balls[0];
        while (scene_.state.tick < longestCrossing) {
            tickOfShot(scene_, shot, trace_);
            if (scene_.state.error) {
                failed_ = true;
                return false;
            }
            if (ball.waiting) {
                return ball.leftBy == side;
            }
            const double ahead = dot(ball.position - middle, inward(side));
            if (ahead <= -reach && !comesBack(shot, middle, reach)) {
                return true;
            }
            if (ahead >= reach && ball.velocity != shot.velocity) {
                return false;
            }
        }
        failed_ = ball.position == shot.position; // a ball that never moves proves nothing
        return false;
    }

    // Code that notices a bounce a tick late may fetch the ball back from behind the paddle.
    bool comesBack(const CheckShot& shot, Vec2 middle, double reach) {
        const Side side = ground_.parameters.paddles[shot.paddle].side;
        Scene next = scene_;
        tickOfShot(next, shot, trace_);
        const Ball& ball = next.state.balls[0];
        return !ground_.parameters.court.isWall(side) && !ball.waiting &&
               dot(ball.position - middle, inward(side)) > -reach;
    }

    bool meetsPaddleFirst(CheckShot shot) {
        // A rehearsal wants more than a hair's room.
        shot.position += withLength(-shot.velocity, ground_.parameters.balls[0].radius / 50);
        const std::vector<TrueHit>& hits = rehearser_.rehearse(shot).hits;
        return !hits.empty() && hits[0].contact.collider.paddle() == shot.paddle;
    }

    const Scene& ground_;
    const Executor& executor_;
    Scene scene_;
    Rehearser rehearser_;
    Trace trace_{.keepsSteps = false};
    bool fired_ = false;
    bool failed_ = false;
};

} // namespace

std::optional<SpeedLimit> findSpeedLimit(const Venue& venue, const Executor& executor) {
    const Scene& ground = venue.ground;
    if (ground.parameters.paddles.empty()) {
        return std::nullopt;
    }
    Prober prober(ground, executor);
    const double fastest = std::floor(venue.maxSpeed);
    // Climb until a ball gets through, and then halve the last rung.
    double safe = 0;
    double unsafe =
        std::min(std::ceil(gentleStep(ground, 0) * ground.parameters.tickRate / 2), fastest);
    while (safe < fastest && !prober.anyGetsThrough(unsafe)) {
        safe = unsafe;
        unsafe = std::min(std::ceil(safe * rungRatio), fastest);
    }
    while (safe > 0 && unsafe - safe > 1) {
        const double middle = std::floor((safe + unsafe) / 2);
        (prober.anyGetsThrough(middle) ? unsafe : safe) = middle;
    }
    return prober.hasAnswer() ? std::optional{SpeedLimit{safe, safe < fastest}} : std::nullopt;
}

std::string describe(const SpeedLimit& limit, double tickRate) {
    const std::string speed = showFixed(limit.speed, 0);
    if (!limit.found) {
        return phrase("Head-on, nothing tunnels up to {} px/s, the fastest tried.", speed);
    }
    return limit.speed == 0
               ? translated("Head-on, even a slow ball gets through a paddle.")
               : phrase("Head-on, nothing tunnels up to {} px/s: a step of {} px at {} Hz.", speed,
                        showNumber(limit.speed / tickRate), showNumber(tickRate));
}

} // namespace ponglab
