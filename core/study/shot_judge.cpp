#include "core/study/shot_judge.h"

#include "core/explain/numbers.h"
#include "core/explain/verdicts.h"
#include "core/explain/words.h"
#include "core/referee/visibility.h"
#include "core/script/answers.h"
#include "core/study/demands.h"
#include "core/study/encounter.h"
#include "core/study/expectation.h"

namespace ponglab {
namespace {

// Time enough for a slow ball to sink wholly through a wall.
constexpr int longestOvertime = 240;
constexpr int overtimeAskedAhead = 9; // a ball that misses is usually in the goal by then

Ghost ballIn(const Scene& scene, int ball) {
    return {scene.state.balls[ball].position, scene.state.balls[ball].velocity};
}

bool agree(const Ghost& a, const Ghost& b) {
    return length(a.position - b.position) <= exactTolerance &&
           length(a.velocity - b.velocity) <= exactTolerance;
}

} // namespace

Choice ShotFailure::kind() const {
    return fault ? nameOf(fault->kind) : Choice{"inexact", "inexact"};
}

std::string ShotFailure::text(const Parameters& parameters) const {
    constexpr int digits = 7; // enough to show a difference of 0.01
    return fault ? explain(*fault, parameters)
                 : phrase(
                       ball == 0
                           ? "The ball ends at {} with velocity {}. The exact answer is {} with {}."
                           : "The other ball ends at {} with velocity {}. The exact answer is {} "
                             "with {}.",
                       showPair(got.position, digits), showPair(got.velocity, digits),
                       showPair(wanted.position, digits), showPair(wanted.velocity, digits));
}

ShotJudge::ShotJudge(const Scene& ground, bool exact)
    : ground_(ground), rehearser_(ground), scene_(ground) {
    if (exact) {
        swept_ = ground;
        swept_->parameters.collision.method = exactMethod();
        for (PaddleSettings& paddle : swept_->parameters.paddles) {
            paddle.method = nullptr;
        }
    }
}

bool ShotJudge::isInsideSomething() const {
    return std::ranges::any_of(collidersOf(scene_.parameters), [&](Collider collider) {
        return collider.kind != ColliderKind::Goal &&
               gapBetween(scene_, scene_.parameters.balls[0], collider) < 0;
    });
}

// A bounce may leave a whole-pixel ball with a velocity that it has to round.
const Fault* ShotJudge::faultOfTick(const CheckShot& shot) const {
    const auto found = std::ranges::find_if(trace_.faults, [&](const Fault& fault) {
        return !shot.takesWholeSteps || fault.symptom != Symptom::OffCourse ||
               fault.distance > widestRounding;
    });
    return found == trace_.faults.end() ? nullptr : &*found;
}

// A ball that has sunk into a paddle may yet turn, and then the test has the wrong reach.
ShotFailure ShotJudge::orLateBounce(const CheckShot& shot, ShotFailure missed) {
    for (Tick now = missed.tick + 1; now < missed.tick + longestOvertime; ++now) {
        tickOfShot(scene_, shot, trace_);
        const Fault* fault = faultOfTick(shot);
        if (fault != nullptr && fault->kind == FaultKind::WrongReach) {
            return {now, *fault};
        }
        if (fault == nullptr || fault->symptom != Symptom::EndsInside ||
            fault->distance > 2 * scene_.parameters.balls[0].radius) {
            break;
        }
    }
    return missed;
}

// Takes `swept` through the tick that the method has just had.
std::optional<ShotFailure> ShotJudge::departureFromSwept(const CheckShot& shot, Tick now) {
    tickOfShot(*swept_, shot, trace_);
    for (int ball = 0; !swept_->state.error && ball < scene_.parameters.ballCount(); ++ball) {
        if (!agree(ballIn(scene_, ball), ballIn(*swept_, ball))) {
            return ShotFailure{now, std::nullopt, ballIn(scene_, ball), ballIn(*swept_, ball),
                               ball};
        }
    }
    return std::nullopt;
}

std::optional<ShotFailure> ShotJudge::fireAmongProps(const CheckShot& shot) {
    Demands demands(ground_, shot, rehearser_.rehearse(shot));
    // Two balls that start in each other have no one exact way out.
    const bool compares =
        swept_ && (!shot.props.other || encounterOf(ground_, shot).gapAtStart() >= 0);
    std::optional<ShotFailure> departure;
    for (Tick now = 0; now < shot.ticks; ++now) {
        tickOfShot(scene_, shot, trace_);
        const Fault* seen = faultOfTick(shot);
        if (const std::optional<Fault> fault =
                seen != nullptr ? *seen : demands.afterTick(scene_)) {
            return ShotFailure{now, fault};
        }
        if (compares && !departure) {
            departure = departureFromSwept(shot, now);
        }
    }
    const std::optional<Fault> shortfall = demands.atEnd(scene_);
    return shortfall ? std::optional{ShotFailure{shot.ticks - 1, shortfall}} : departure;
}

std::optional<ShotFailure> ShotJudge::fire(const CheckShot& shot) {
    setUp(scene_, ground_, shot);
    if (swept_) {
        setUp(*swept_, ground_, shot);
    }
    script::LookAhead ahead(shot.ticks - 1);
    if (!shot.props.empty()) {
        return fireAmongProps(shot);
    }
    const Expectation expected = expectationOf(ground_, shot, rehearser_.rehearse(shot));
    const auto ball = [&]() -> const Ball& { return scene_.state.balls[0]; };
    std::optional<ShotFailure> departure;
    Ball last = ball();
    Tick now = 0;
    for (; now < shot.ticks + longestOvertime && !ball().waiting; ++now) {
        const bool isOvertime = now >= shot.ticks;
        if (isOvertime && !isInsideSomething() && !isUnderWay(expected, scene_)) {
            break;
        }
        if (isOvertime) {
            ahead.ticks = overtimeAskedAhead;
        }
        const Vec2 from = ball().position;
        tickOfShot(scene_, shot, trace_);
        last = ball().waiting ? last : ball();
        if (const Fault* fault = faultOfTick(shot)) {
            const bool mayYetTurn = fault->symptom == Symptom::EndsInside &&
                                    expected.kind == Expectation::Kind::IsReturned;
            return mayYetTurn ? orLateBounce(shot, {now, *fault}) : ShotFailure{now, *fault};
        }
        if (expected.kind == Expectation::Kind::LeavesByGoal && isOvertime) {
            // Code that serves the ball itself has let it out too.
            if (length(ball().position - from) > 3 * shot.firstStep() + widestRounding) {
                return departure;
            }
        } else if (swept_ && !departure) {
            departure = departureFromSwept(shot, now);
        }
    }
    const std::optional<Fault> shortfall = shortfallOf(expected, shot, scene_, last);
    return shortfall ? std::optional{ShotFailure{now - 1, shortfall}} : departure;
}

Scenario scenarioOf(const CheckShot& shot, const Scene& ground, const ShotFailure& failure) {
    Scene scene = ground;
    setUp(scene, ground, shot);
    Scenario scenario = momentOf(scene, fmt::format("A shot: {}", failure.kind().label));
    scenario.description = describe(shot, ground);
    if (shot.firstTickRate != shot.tickRate) {
        scenario.edits.push_back({.key = "tick_rate", .value = shot.tickRate, .tick = 1});
    }
    scenario.view = {std::vector<std::string>{"normals", "tick-positions", "hit-boxes", "exact"},
                     failure.tick};
    if (shot.props.other) {
        scenario.view.overlays->emplace_back("center-line");
    }
    return scenario;
}

} // namespace ponglab
