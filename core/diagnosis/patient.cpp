#include "core/diagnosis/patient.h"

#include "core/diagnosis/cured_script.h"
#include "core/diagnosis/physics_cures.h"
#include "core/files/bundled_scripts.h"
#include "core/judge/replay.h"
#include "core/parameters/input_error.h"
#include "core/parameters/scripts.h"
#include "core/study/whole_pixels.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

using Edits = std::vector<Edit>;

int paddleAtFault(const Complaint& complaint) {
    const Fault& fault = complaint.fault;
    const std::vector<Paddle>& paddles = complaint.before.state.paddles;
    // A paddle's own method has the bricks too, while that paddle is the nearest.
    if (fault.collider && fault.collider->isObstacle() && !paddles.empty() &&
        !complaint.before.parameters.collision.betweenBalls) {
        const auto distance = [&](const Paddle& paddle) {
            return length(paddle.position - fault.position);
        };
        return static_cast<int>(std::ranges::min_element(paddles, {}, distance) - paddles.begin());
    }
    return fault.collider ? fault.collider->paddle() : nobody;
}

// The start of the keys of the method that is at fault.
std::string ownerOf(const Complaint& complaint) {
    const int paddle = paddleAtFault(complaint);
    return paddle != nobody && complaint.before.parameters.paddles[paddle].method
               ? fmt::format("paddle.{}.", paddle)
               : "collision.";
}

struct SeenMeeting {
    double restitution = 1;
    double massRatio = 1; // the other ball's, over that of the one at fault
};

// A log gives neither, but the first bounce of these two balls shows both.
std::optional<SeenMeeting> meetingInLog(const Complaint& complaint) {
    const Ref<GameLog> log = logOfBall(complaint.before);
    const int second = complaint.fault.collider ? complaint.fault.collider->ball() : nobody;
    for (Tick row = complaint.before.state.tick; log && second != nobody && row <= complaint.last;
         ++row) {
        const LogRow& a = log->rowOf(complaint.fault.ball, row + 1);
        const LogRow& b = log->rowOf(second, row + 1);
        const Vec2 aCame = log->rowOf(complaint.fault.ball, row).velocity;
        const Vec2 bCame = log->rowOf(second, row).velocity;
        const double closed = dot(bCame - aCame, a.position - b.position);
        const double parted = dot(a.velocity - b.velocity, a.position - b.position);
        const Vec2 fall = log->gravity * log->rowAt(row).duration;
        if (const double knock = length(b.velocity - bCame - fall);
            closed > 0 && parted >= 0 && knock > 0) {
            return SeenMeeting{std::min(std::round(100 * parted / closed) / 100, 1.0),
                               std::clamp(length(a.velocity - aCame - fall) / knock, 0.01, 100.0)};
        }
    }
    return std::nullopt;
}

void addPhysics(const Complaint& complaint, CureSite& site) {
    const Parameters& parameters = complaint.before.parameters;
    const Ref<GameLog> log = logOfBall(complaint.before);
    const std::optional<ColliderId> collider = complaint.fault.collider;
    site.gravity = parameters.gravity;
    site.restitution = parameters.collision.restitution;
    site.game.ballSize = 2 * parameters.balls[complaint.fault.ball].radius;
    site.betweenBalls = collider && collider->isBall();
    site.sizesDiffer = !isPlainPong(parameters) &&
                       std::ranges::any_of(parameters.balls, [&](const BallSettings& ball) {
                           return 2 * ball.radius != site.game.ballSize;
                       });
    site.game.ballAnchor = site.sizesDiffer ? Anchor::Center : site.game.ballAnchor;
    if (const std::optional<SeenMeeting> meeting = meetingInLog(complaint)) {
        site.restitution = meeting->restitution;
    }
    if (collider && collider->isObstacle()) {
        const Shape& outline = parameters.obstacles.outline(collider->obstacle());
        site.axis = Axis::Y;
        site.atBrick = brickSiteOf(parameters.obstacles);
        site.atBrick->anchor = log ? log->habits.brickAnchor : Anchor::Center;
        site.atBrick->thinnest =
            2 * (std::min(outline.box.half.x, outline.box.half.y) + outline.rounding);
    }
}

CureSite siteOf(const Complaint& complaint) {
    const Parameters& parameters = complaint.before.parameters;
    CureSite site{.game = {.high = parameters.court.size,
                           .ballSize = 2 * parameters.balls[complaint.fault.ball].radius,
                           .tickRate = parameters.tickRate}};
    std::ranges::transform(allSides, site.game.walls.begin(),
                           [&](Side side) { return parameters.court.isWall(side); });
    if (const Ref<GameLog> log = logOfBall(complaint.before)) {
        // Whole numbers may be only the printing's.
        const Vec2 step =
            complaint.before.state.balls[complaint.fault.ball].velocity / log->conventions.tickRate;
        const bool staysWhole = log->habits.rounding != Rounding::None || isWhole(step);
        site = {log->conventions, log->habits.timeScale, log->habits.wholePixels && staysWhole};
        // A game that takes no notice of its clock counts in frames.
        site.game.perTick = site.game.perTick || log->habits.ignoresFrameTime;
        site.timeScale /= site.game.perTick && !log->conventions.perTick && log->hasVelocity
                              ? site.game.tickRate
                              : 1;
    }
    if (const std::optional<ColliderId> collider = complaint.fault.collider) {
        site.atPaddle = collider->isPaddle();
        site.axis = acrossAxis(sideOf(parameters, *collider));
        site.game.paddleSize =
            site.atPaddle ? parameters.paddles[collider->paddle()].size : site.game.paddleSize;
    }
    addPhysics(complaint, site);
    return site;
}

std::optional<Edits> editsRunning(const Complaint& complaint, std::string_view name,
                                  const std::string& text, const Origin& origin = {}) {
    try {
        const Ref<Script> script =
            compileOrRefuse(freeScriptName(complaint.before, name), text, {}, origin);
        return Edits{editDefining(script), {ownerOf(complaint) + "method", script->name}};
    } catch (const InputError&) {
        return std::nullopt; // the script's own text leaves no room for more
    }
}

// A script is asked about two balls only once a tick.
bool suitsAScript(const CureSite& site, const Remedies& remedies) {
    return !site.betweenBalls || !includes(remedies, CureKind::Substeps);
}

std::optional<Edits> editsAround(const Complaint& complaint, const Script& own,
                                 const CureSite& site, const Remedies& remedies) {
    const bool lacksBounce =
        site.betweenBalls && !own.hasCollide && !replacesTheBounce(site, remedies);
    if (lacksBounce || !suitsAScript(site, remedies)) {
        return std::nullopt;
    }
    return editsRunning(complaint, own.language->fileName("cured"),
                        scriptAround(own, complaint.before.parameters, site, remedies), own.origin);
}

// For a cure that no built-in method has, or has without harm at the paddles.
std::optional<Edits> editsAroundTwin(const Complaint& complaint, const CureSite& site,
                                     const Remedies& remedies) {
    Edits copying =
        editsToCopy(complaint.before, findSetting(complaint.before, ownerOf(complaint) + "method"));
    const auto twin = std::ranges::find(copying, EditKind::Define, &Edit::kind);
    if (remedies.empty()) {
        return copying;
    }
    return twin == copying.end() ? std::nullopt
                                 : editsAround(complaint, *twin->script, site, remedies);
}

// The built-in method that has a cure's lines in it. Empty if a patch is enough.
std::string methodWith(const Remedies& remedies) {
    return includes(remedies, CureKind::WhichSide)                           ? "least-penetration"
           : includesAny(remedies, {CureKind::WholeBall, CureKind::Impulse}) ? "closest-point"
                                                                             : "";
}

std::optional<Edits> editsPatching(const Complaint& complaint, const CureSite& site,
                                   Patches patches, const Remedies& remedies) {
    using enum CureKind;
    if (includes(remedies, NearestBrick)) {
        return editsAroundTwin(complaint, site, remedies);
    }
    const std::string owner = ownerOf(complaint);
    if (includesAny(remedies, {PushOut, Mirror, KeepFractions, FrameTime}) ||
        (includes(remedies, WholeBall) && !site.atBrick) ||
        (includesAny(remedies, {OneBrick, AverageVelocity}) && owner != "collision.")) {
        return std::nullopt;
    }
    Edits edits{{owner + "direction_check",
                 patches.directionCheck || includesAny(remedies, {DirectionCheck, Impulse})},
                {owner + "snap", patches.snap || includesAny(remedies, {Snap, Separate})},
                {owner + "substeps", amountOf(remedies, CureKind::Substeps, patches.substeps)}};
    if (includes(remedies, OneBrick)) {
        edits.push_back({"collision.one_brick", true});
    }
    if (includes(remedies, AverageVelocity)) {
        edits.push_back({"collision.average_velocity", true});
    }
    if (const std::string method = methodWith(remedies); !method.empty()) {
        edits.push_back({owner + "method", method});
    }
    if (includes(remedies, CureKind::SpeedCap)) {
        const double cap = amountOf(remedies, CureKind::SpeedCap, 0);
        const int ball = complaint.fault.ball;
        const Vec2 velocity = complaint.before.state.balls[ball].velocity;
        edits.push_back({"speed_up.cap", cap});
        edits.push_back({fmt::format("ball.{}.velocity", ball),
                         withLength(velocity, std::min(cap, length(velocity)))});
    }
    return edits;
}

std::optional<Edits> editsFitting(const Complaint& complaint, const FittedGame& fitted,
                                  const CureSite& site, const Remedies& remedies) {
    const Parameters& parameters = complaint.before.parameters;
    if (!suitsAScript(site, remedies)) {
        return std::nullopt;
    }
    std::optional<Edits> edits = editsRunning(complaint, originalLanguage().fileName("fitted"),
                                              scriptOf(fitted, parameters, site, remedies));
    // A log's ball is taken for the box that such a game tests.
    if (edits && logOfBall(complaint.before) && site.game.shape != BallShape::Square &&
        parameters.obstacles.empty() && !parameters.collision.betweenBalls) {
        edits->push_back({"ball.0.shape", "square"});
    }
    if (const std::optional<SeenMeeting> meeting = meetingInLog(complaint); meeting && edits) {
        edits->push_back({"collision.restitution", meeting->restitution});
        edits->push_back(
            {fmt::format("ball.{}.mass", complaint.fault.collider->ball()), meeting->massRatio});
    }
    return edits;
}

// Where the ball is after each tick of the complaint, and where it heads. At a paddle or a wall
// that is only across it, since the angle off a paddle is the game's design.
std::vector<double> trackAt(const Complaint& complaint, const CureSite& site, const Edits& edits) {
    constexpr Tick longest = 40;
    Scene scene = treated(complaint, edits);
    std::vector<double> places;
    const Tick end = std::min(complaint.last + 3, scene.state.tick + longest);
    while (scene.state.tick < std::min(end, sourceOf(complaint.before).lastTick().value_or(end))) {
        advance(complaint.scenario, scene);
        const Ball& ball = scene.state.balls[complaint.fault.ball];
        for (const Axis axis : {Axis::X, Axis::Y}) {
            if (axis == site.axis || site.atBrick || site.betweenBalls) {
                places.insert(places.end(),
                              {ball.position[axis], std::copysign(1.0, ball.velocity[axis])});
            }
        }
    }
    return places;
}

FittedGame usualGame(const Complaint& complaint, const CureSite& site) {
    // What a log does not show to be wrong is taken to be right.
    FittedGame fitted{.walls = {.checksDirection = true}, .paddles = {.checksDirection = true}};
    if (complaint.before.parameters.balls[complaint.fault.ball].shape == BallShape::Square) {
        fitted.bricks = BrickHabit::FindsTheSide;
    }
    const Ref<GameLog> log = logOfBall(complaint.before);
    if (!log) {
        fitted.dropsFractions = probeRounding(provingGroundOf(complaint.before)).grid.has_value();
        return fitted;
    }
    const Habits& habits = log->habits;
    fitted.testsFirst = habits.testsFirst;
    fitted.dropsFractions = site.wholePixels;
    fitted.walls.snaps = habits.snapsAtWalls;
    fitted.paddles.snaps = habits.snapsAtPaddles;
    fitted.reach = habits.reach;
    return fitted;
}

std::vector<FittedGame> gamesAtBricks(FittedGame game) {
    using enum BrickHabit;
    std::vector<FittedGame> games;
    for (const BrickHabit habit : {TestsBox, TestsLeadingPoint, TestsCenter, FlipsByWhereItWas,
                                   FlipsLeastOverlap, TakesLeastOverlap, TestsEachNearestPoint}) {
        for (const bool stops : {false, true}) {
            game.bricks = habit;
            game.stopsAtOneBrick = stops;
            games.push_back(game);
        }
    }
    return games;
}

std::vector<FittedGame> gamesBetweenBalls(FittedGame game) {
    std::vector<FittedGame> games;
    for (const PairHabit habit :
         {PairHabit::AlwaysBounces, PairHabit::SwapsVelocities, PairHabit::Reverses}) {
        game.pairs = habit;
        games.push_back(game);
    }
    return games;
}

std::vector<FittedGame> gamesAtPaddlesOrWalls(const Complaint& complaint, const CureSite& site,
                                              const FittedGame& usual) {
    const int choices = logOfBall(complaint.before) ? 16 : 64;
    std::vector<FittedGame> games;
    for (int choice = 0; choice < choices; ++choice) {
        const auto differs = [&](int bit) { return (choice >> bit & 1) != 0; };
        FittedGame fitted = usual;
        FittedBounce& bounce = site.atPaddle ? fitted.paddles : fitted.walls;
        bounce.checksDirection = differs(0) == (complaint.fault.kind == FaultKind::Stuck);
        bounce.snaps = bounce.snaps != differs(1);
        fitted.testsCenterAlong = differs(2);
        fitted.hasFarBound = !differs(3);
        fitted.testsFirst = fitted.testsFirst != differs(4);
        std::ranges::for_each(
            fitted.reach, [&](double& reach) { reach -= differs(5) ? site.game.ballSize / 2 : 0; });
        if (site.atPaddle || !(differs(2) || differs(3))) {
            games.push_back(fitted);
        }
    }
    return games;
}

// The likeliest come first.
std::vector<FittedGame> gamesToFit(const Complaint& complaint, const CureSite& site,
                                   FittedGame usual) {
    using enum FallHabit;
    std::vector<FittedGame> all;
    for (const FallHabit fall : site.gravity == Vec2{}
                                    ? std::vector{Sound}
                                    : std::vector{MovesFirst, PullsFirst, Averages}) {
        usual.fall = fall;
        const std::vector<FittedGame> games = site.atBrick ? gamesAtBricks(usual)
                                              : site.betweenBalls
                                                  ? gamesBetweenBalls(usual)
                                                  : gamesAtPaddlesOrWalls(complaint, site, usual);
        all.insert(all.end(), games.begin(), games.end());
    }
    return all;
}

// Ordinary bounces do not tell all. The rest is chosen so that this shot goes as it really went.
FittedGame fittedTo(const Complaint& complaint, const CureSite& site) {
    FittedGame best = usualGame(complaint, site);
    if (!complaint.fault.collider || complaint.last < complaint.before.state.tick) {
        return best;
    }
    const std::vector<double> real = trackAt(complaint, site, {});
    std::optional<double> least;
    for (const FittedGame& fitted : gamesToFit(complaint, site, best)) {
        const std::optional<Edits> edits = editsFitting(complaint, fitted, site, {});
        if (!edits) {
            continue;
        }
        const std::vector<double> own = trackAt(complaint, site, *edits);
        double misfit = 0;
        for (std::size_t index = 0; index < real.size(); ++index) {
            misfit += std::min(std::abs(own[index] - real[index]), site.game.ballSize);
        }
        if (!least || misfit < *least - 0.01) {
            least = misfit;
            best = fitted;
        }
    }
    return best;
}

// Whether a fitted game sets out as the real one did.
bool imitates(const Complaint& complaint, const CureSite& site, const FittedGame& fitted) {
    constexpr std::ptrdiff_t compared = 24;
    constexpr double tolerance = 1.5; // more than rounding, and less than a heading's 1 against −1
    const std::optional<Edits> edits = editsFitting(complaint, fitted, site, {});
    const std::vector<double> real = trackAt(complaint, site, {});
    const std::vector<double> own =
        edits ? trackAt(complaint, site, *edits) : std::vector<double>{};
    return std::ranges::equal(
        real | std::views::take(compared), own | std::views::take(compared),
        [](double one, double another) { return std::abs(one - another) <= tolerance; });
}

} // namespace

Scene treated(const Complaint& complaint, const std::vector<Edit>& edits) {
    Scene scene = complaint.before;
    for (const Edit& edit : edits) {
        applyEdit(scene, edit);
    }
    return scene;
}

std::vector<Patient> patientsFor(const Complaint& complaint) {
    const Parameters& parameters = complaint.before.parameters;
    const int paddle = paddleAtFault(complaint);
    const bool hasOwnMethod = paddle != nobody && parameters.paddles[paddle].method;
    const Ref<Method> method =
        paddle == nobody ? parameters.collision.method : methodAt(parameters, paddle);
    const CureSite site = siteOf(complaint);
    std::vector<Patient> patients;
    if (method->script) {
        return {{Patient::Sort::OwnScript, method->id, site,
                 [&complaint, method, site](const Remedies& remedies) {
                     return remedies.empty()
                                ? Edits{}
                                : editsAround(complaint, *method->script, site, remedies);
                 }}};
    }
    if (method->takesPatches) {
        const Patches patches =
            hasOwnMethod ? parameters.paddles[paddle].patches : parameters.collision.patches;
        CureSite builtIn = site;
        if (builtIn.atBrick) {
            builtIn.atBrick->sideByOverlap = true;
        }
        patients.push_back({Patient::Sort::BuiltIn, method->id, builtIn,
                            [&complaint, site, patches](const Remedies& remedies) {
                                return editsPatching(complaint, site, patches, remedies);
                            }});
    }
    if (method->takesPatches && isBeyondPong(complaint)) {
        patients.push_back(
            {Patient::Sort::Twin, method->id, site, [&complaint, site](const Remedies& remedies) {
                 return editsAroundTwin(complaint, site, remedies);
             }});
        return patients;
    }
    FittedGame fitted = fittedTo(complaint, site);
    fitted.ignoresFrameTime =
        complaint.fault.symptom == Symptom::Veered && logOfBall(complaint.before);
    // What mends some other game's bounce proves nothing, unless it replaces that bounce.
    const bool isAlike = !isBeyondPong(complaint) || imitates(complaint, site, fitted);
    patients.push_back({Patient::Sort::Fitted, "", site,
                        [&complaint, fitted, site, isAlike](const Remedies& remedies) {
                            return isAlike || remedies.empty() || replacesTheBounce(site, remedies)
                                       ? editsFitting(complaint, fitted, site, remedies)
                                       : std::nullopt;
                        }});
    return patients;
}

} // namespace ponglab
