#include "widgets/overlays/catalog.h"

#include "widgets/overlays/empty_reasons.h"
#include "widgets/overlays/shadows.h"

namespace ponglab {

void paintNormals(Canvas& canvas, const Instant& instant, const Ink& ink);
void paintCenterLine(Canvas& canvas, const Instant& instant, const Ink& ink);
void paintFutureBall(Canvas& canvas, const Instant& instant, const Ink& ink);
void paintFakeBall(Canvas& canvas, const Instant& instant, const Ink& ink);
void paintDeadzone(Canvas& canvas, const Instant& instant, const Ink& ink);
void paintVelocity(Canvas& canvas, const Instant& instant, const Ink& ink);
void paintTickPositions(Canvas& canvas, const Instant& instant, const Ink& ink);
void paintHitBoxes(Canvas& canvas, const Instant& instant, const Ink& ink);
void paintExact(Canvas& canvas, const Instant& instant, const Ink& ink);
void paintSweep(Canvas& canvas, const Instant& instant, const Ink& ink);
void paintZones(Canvas& canvas, const Instant& instant, const Ink& ink);
void paintReach(Canvas& canvas, const Instant& instant, const Ink& ink);
void paintDrawings(Canvas& canvas, const Instant& instant, const Ink& ink);
void paintGrid(Canvas& canvas, const Instant& instant, const Ink& ink);
void paintImpulse(Canvas& canvas, const Instant& instant, const Ink& ink);
void paintBroadPhase(Canvas& canvas, const Instant& instant, const Ink& ink);
void paintSeparatingAxes(Canvas& canvas, const Instant& instant, const Ink& ink);
void paintSpin(Canvas& canvas, const Instant& instant, const Ink& ink);

namespace {

bool isCollision(const Trace& trace) {
    return !trace.faults.empty() || !trace.contacts.empty();
}

bool isMiss(const Trace& trace) {
    return trace.faults.empty() && !trace.misses.empty();
}

bool searchedForASide(const Trace& trace) {
    return std::ranges::any_of(trace.balls,
                               [](const BallTrace& ball) { return ball.sideSearch.has_value(); });
}

bool isMeeting(const Trace& trace) {
    return std::ranges::any_of(trace.contacts, &ColliderId::isBall, &Contact::collider);
}

bool bearsOnCenters(const Trace& trace) {
    return searchedForASide(trace) || isMeeting(trace) ||
           std::ranges::any_of(trace.contacts, &ColliderId::isObstacle, &Contact::collider);
}

bool testedAxes(const Trace& trace) {
    return std::ranges::any_of(trace.steps, isShadowStep);
}

bool letsBallsMeet(const Parameters& parameters) {
    return parameters.collision.betweenBalls;
}

bool searchesAGrid(const Parameters& parameters) {
    return letsBallsMeet(parameters) || !parameters.obstacles.empty();
}

bool hasAxesToTry(const Parameters& parameters) {
    return triesAxes(parameters) ||
           std::ranges::count(parameters.obstacles.all(), ObstacleShape::Box, &Obstacle::shape) > 0;
}

} // namespace

std::span<const Overlay> overlays() {
    static const std::array rows{
        Overlay{"normals",
                "Collision normals",
                "1",
                "Each recent contact: its point, its normal, and the velocity in and out.",
                {colors::normal, 2.2},
                paintNormals,
                withoutContact,
                true,
                false,
                isCollision},
        Overlay{"center-line",
                "Center-to-center line",
                "2",
                "The segment between the centers, and the side that it crosses.",
                {colors::geometry, 1.5, Qt::DashDotLine},
                paintCenterLine,
                withoutSideSearch,
                true,
                false,
                bearsOnCenters},
        Overlay{
            "future-ball",
            "Future ball",
            "3",
            "Where and when the ball will arrive, and the copy that a future-ball AI races ahead.",
            {colors::future, 1.7, Qt::DashLine},
            paintFutureBall,
            withoutFutureAi,
            false,
            false,
            isMiss},
        Overlay{"fake-ball",
                "Fake ball",
                "4",
                "The unseen ball that a fake-ball AI chases, and its gap to the real one.",
                {colors::fake, 2, Qt::DotLine},
                paintFakeBall,
                withoutFakeBall,
                false,
                false,
                isMiss},
        Overlay{"deadzone",
                "AI deadzone",
                "5",
                "The band in which an AI rests, its target, and what it is doing.",
                {colors::ai, 1.3, Qt::DashDotDotLine},
                paintDeadzone,
                withoutDeadzone,
                false,
                false,
                isMiss},
        Overlay{"velocity",
                "Velocity",
                "6",
                "The velocity of each ball and moving paddle.",
                {colors::velocity, 1.8},
                paintVelocity,
                withoutFlight,
                true,
                true},
        Overlay{"tick-positions",
                "Tick positions",
                "7",
                "Where the ball was at each recent tick.",
                {colors::quiet, 2.5, Qt::DotLine},
                paintTickPositions,
                withoutFlight,
                true,
                true},
        Overlay{"hit-boxes",
                "Hit boxes",
                "8",
                "The shapes and points that the method tested in this tick, walls aside.",
                {colors::wall, 1.1},
                paintHitBoxes,
                withoutBodies,
                true},
        Overlay{"exact",
                "Exact answer",
                "9",
                "What swept makes of the same tick, and the method's error in px.",
                {colors::fault, 1.6, Qt::DashLine},
                paintExact,
                withoutClassicMethod,
                true},
        Overlay{"sweep",
                "Grown paddle",
                "0",
                "Each paddle grown by the ball's radius, and the path of the ball's center.",
                {colors::sweep, 1.4},
                paintSweep,
                withoutBodies,
                true},
        Overlay{"zones",
                "Paddle zones",
                "Z",
                "Which way each part of a paddle's face sends the ball.",
                {colors::zones, 1.3},
                paintZones,
                withoutZones,
                true},
        Overlay{"reach",
                "AI reach",
                "R",
                "How much of its line an AI can still cover before the ball arrives.",
                {colors::reach, 4},
                paintReach,
                withoutAi,
                false,
                false,
                isMiss},
        Overlay{drawingsOverlay,
                "Script's drawings",
                "X",
                "What a script's draw calls ask for in this tick.",
                {colors::zones, 1.8},
                paintDrawings,
                withoutDrawings,
                true},
        Overlay{"grid",
                "Coordinate grid",
                "G",
                "The axes, and lines at round values of x and y.",
                {colors::quiet, 1},
                paintGrid,
                [](const Frame&) { return std::optional<EmptyReason>(); },
                false,
                true,
                nullptr,
                true},
        Overlay{"impulse",
                "Impulse",
                "J",
                "Where two balls meet: the line of centers, each velocity split along and across "
                "it, and the impulse.",
                {colors::reach, 3},
                paintImpulse,
                withoutMeeting,
                true,
                false,
                isMeeting,
                false,
                letsBallsMeet},
        Overlay{
            "broad-phase",
            "Broad phase",
            "K",
            "The grid, the cells that each ball searched, and the pairs that were left to test.",
            {colors::sweep, 1.6},
            paintBroadPhase,
            withoutGridSearch,
            false,
            false,
            [](const Trace&) { return false; },
            false,
            searchesAGrid},
        Overlay{
            separatingAxes,
            "Separating axes",
            "U",
            "The axes that were tried for the box nearest to the ball, with both shadows on each.",
            {colors::zones, 1.2},
            paintSeparatingAxes,
            withoutShadows,
            true,
            false,
            testedAxes,
            false,
            hasAxesToTry},
        Overlay{
            "spin",
            "Spin",
            "I",
            "Each ball's spin, the straight line that it curves away from, and a paddle's drag.",
            {colors::sweep, 2},
            paintSpin,
            withoutSpin,
            true,
            false,
            nullptr,
            false,
            hasSpin},
    };
    return rows;
}

std::vector<std::string> overlayIds() {
    std::vector<std::string> ids;
    for (const Overlay& overlay : overlays()) {
        ids.emplace_back(overlay.id);
    }
    return ids;
}

OverlaySet usualOverlays() {
    return {"normals", "center-line", "future-ball", "fake-ball", "deadzone"};
}

} // namespace ponglab
