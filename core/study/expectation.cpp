#include "core/study/expectation.h"

#include "core/referee/visibility.h"

namespace ponglab {
namespace {

// A slower ball is as good as out of play, in px/s. No shot starts slower.
constexpr double leastSpeed = 1;

// The goal behind the shot's paddle, if the ball has a clear way out by it.
bool hasWayOut(const Scene& ground, const CheckShot& shot) {
    if (shot.paddle == nobody) {
        return false;
    }
    const Parameters& parameters = ground.parameters;
    const PaddleSettings& paddle = parameters.paddles[shot.paddle];
    const double radius = parameters.balls[0].radius;
    const double seconds =
        (depthInside(parameters.court.box(), paddle.side, shot.position) + radius) /
        dot(shot.velocity, outward(paddle.side));
    const Axis along = alongAxis(paddle.side);
    const auto isInTheWay = [&](int other) {
        Box box = grown(paddleBox(ground, other), 1.4 * radius);
        box.center[along] = other == shot.paddle ? shot.paddleAt : box.center[along];
        return firstEntry({box}, shot.position, shot.velocity, seconds).has_value();
    };
    return !parameters.court.isWall(paddle.side) && seconds > 0 && seconds * shot.tickRate < 100 &&
           spans(grown(parameters.court.box(), -3 * radius), along,
                 (shot.position + shot.velocity * seconds)[along]) &&
           std::ranges::none_of(std::views::iota(0, parameters.paddleCount()), isInTheWay);
}

} // namespace

Expectation expectationOf(const Scene& ground, const CheckShot& shot, const Rehearsal& truth) {
    using enum Expectation::Kind;
    const Parameters& parameters = ground.parameters;
    if (truth.hits.empty()) {
        return hasWayOut(ground, shot)
                   ? Expectation{LeavesByGoal, sideId(parameters.paddles[shot.paddle].side)}
                   : Expectation{FliesOn};
    }
    const auto isOnPaddle = [](const TrueHit& hit) { return hit.contact.collider.isPaddle(); };
    const auto onPaddle = std::ranges::find_if(truth.hits, isOnPaddle);
    if (onPaddle == truth.hits.end()) {
        return {truth.hits.size() == 1 ? Mirrors : Anything, truth.hits[0].contact.collider};
    }
    // A ball that is fast enough to meet more than that has no one right way to end.
    const Contact& contact = onPaddle->contact;
    const Side side = sideOf(parameters, contact.collider);
    const bool turnsAgain = std::ranges::any_of(truth.hits, [&](const TrueHit& hit) {
        return &hit != &*onPaddle &&
               (isOnPaddle(hit) ||
                acrossAxis(sideOf(parameters, hit.contact.collider)) == acrossAxis(side));
    });
    // A square ball that only overhangs the face may as well be taken to have hit the end.
    const bool isOnFace = contact.normal == inward(side) &&
                          std::abs((contact.center - contact.point)[alongAxis(side)]) < 1e-6;
    if (truth.hits.size() == 1 && shot.paddleSpeed == 0 && contact.normal[acrossAxis(side)] == 0) {
        return {LeavesEnd, contact.collider};
    }
    return {turnsAgain ? Anything : isOnFace ? IsReturned : GetsClear, contact.collider};
}

bool isUnderWay(const Expectation& expected, const Scene& scene) {
    using enum Expectation::Kind;
    const Collider collider = colliderAt(scene.parameters, expected.collider);
    const bool headsThere = dot(scene.state.balls[0].velocity, outward(collider.side)) > 0;
    return headsThere && (expected.kind == LeavesByGoal || expected.kind == Mirrors ||
                          expected.kind == IsReturned);
}

std::optional<Fault> shortfallOf(const Expectation& expected, const CheckShot& shot,
                                 const Scene& scene, const Ball& last) {
    const Ball& ball = scene.state.balls[0];
    const Collider collider = colliderAt(scene.parameters, expected.collider);
    const auto faultIf = [&](bool fails, FaultKind kind, Symptom symptom) -> std::optional<Fault> {
        if (!fails) {
            return std::nullopt;
        }
        return Fault{.kind = kind,
                     .symptom = symptom,
                     .collider =
                         symptom == Symptom::Veered ? std::nullopt : std::optional{collider.id},
                     .position = ball.position,
                     .step = shot.velocity / shot.firstTickRate,
                     .incoming = shot.velocity,
                     .outgoing = last.velocity};
    };
    const double least = std::min(leastSpeed, length(shot.velocity) / 100);
    const bool comesBack = !ball.waiting && dot(ball.velocity, inward(collider.side)) > least / 100;
    switch (expected.kind) {
    case Expectation::Kind::FliesOn:
        return faultIf(!ball.waiting &&
                           (length(ball.velocity) < length(shot.velocity) / 10 ||
                            degreesBetween(shot.velocity, ball.velocity) > visibleAngle),
                       FaultKind::WrongFlight, Symptom::Veered);
    case Expectation::Kind::LeavesByGoal:
        return faultIf(!ball.waiting, FaultKind::Stuck, Symptom::KeptFromGoal);
    case Expectation::Kind::Mirrors:
        return !comesBack ? faultIf(true, FaultKind::WrongBounce, Symptom::NeverLeft)
                          : faultIf(!scene.parameters.collision.response->actsAtWalls &&
                                        degreesFromMirror(shot.velocity, ball.velocity,
                                                          acrossAxis(collider.side)) > visibleAngle,
                                    FaultKind::WrongBounce, Symptom::LeftAskew);
    case Expectation::Kind::IsReturned:
        return faultIf(!comesBack && !(ball.waiting && ball.leftBy != collider.side),
                       FaultKind::WrongBounce, Symptom::NeverLeft);
    case Expectation::Kind::LeavesEnd:
        // It was pushed off its line, and yet never turned.
        if (length(last.velocity) >= least && degreesBetween(shot.velocity, last.velocity) < 1 &&
            std::abs(cross(last.position - shot.position, withLength(shot.velocity, 1))) >
                scene.parameters.balls[0].radius / 2 + widestRounding) {
            return faultIf(true, FaultKind::WrongBounce, Symptom::Slid);
        }
        [[fallthrough]];
    case Expectation::Kind::GetsClear:
        return faultIf(!ball.waiting && shot.paddleSpeed == 0 && length(ball.velocity) < least,
                       FaultKind::WrongBounce, Symptom::StoppedDead);
    case Expectation::Kind::Anything: break;
    }
    return std::nullopt;
}

} // namespace ponglab
