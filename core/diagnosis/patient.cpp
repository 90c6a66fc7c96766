#include "core/diagnosis/patient.h"

#include "core/diagnosis/cured_script.h"
#include "core/judge/replay.h"
#include "core/parameters/input_error.h"
#include "core/parameters/scripts.h"
#include "core/study/whole_pixels.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

using Edits = std::vector<Edit>;

int paddleAtFault(const Complaint& complaint) {
    return complaint.fault.collider ? complaint.fault.collider->paddle() : nobody;
}

// The start of the keys of the method that is at fault.
std::string ownerOf(const Complaint& complaint) {
    const int paddle = paddleAtFault(complaint);
    return paddle != nobody && complaint.before.parameters.paddles[paddle].method
               ? fmt::format("paddle.{}.", paddle)
               : "collision.";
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
        const Vec2 step = complaint.before.state.balls[0].velocity / log->conventions.tickRate;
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

std::optional<Edits> editsPatching(const Complaint& complaint, Patches patches,
                                   const Remedies& remedies) {
    using enum CureKind;
    if (includesAny(remedies, {WholeBall, PushOut, Mirror, KeepFractions, FrameTime})) {
        return std::nullopt;
    }
    const std::string owner = ownerOf(complaint);
    Edits edits{{owner + "direction_check",
                 patches.directionCheck || includes(remedies, CureKind::DirectionCheck)},
                {owner + "snap", patches.snap || includes(remedies, CureKind::Snap)},
                {owner + "substeps", amountOf(remedies, CureKind::Substeps, patches.substeps)}};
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
    std::optional<Edits> edits =
        editsRunning(complaint, originalLanguage().fileName("fitted"),
                     scriptOf(fitted, complaint.before.parameters, site, remedies));
    // A log's ball is taken for the box that such a game tests.
    if (edits && logOfBall(complaint.before) && site.game.shape != BallShape::Square) {
        edits->push_back({"ball.0.shape", "square"});
    }
    return edits;
}

// Where the ball is after each tick of the complaint, and where it heads, across the collider. Its
// angle off a paddle is the game's design, and does not count.
std::vector<double> trackAcross(const Complaint& complaint, Axis axis, const Edits& edits) {
    constexpr Tick longest = 40;
    Scene scene = treated(complaint, edits);
    std::vector<double> places;
    const Tick end = std::min(complaint.last + 3, scene.state.tick + longest);
    while (scene.state.tick < std::min(end, sourceOf(complaint.before).lastTick().value_or(end))) {
        advance(complaint.scenario, scene);
        const Ball& ball = scene.state.balls[complaint.fault.ball];
        places.insert(places.end(), {ball.position[axis], std::copysign(1.0, ball.velocity[axis])});
    }
    return places;
}

FittedGame usualGame(const Complaint& complaint, const CureSite& site) {
    // What a log does not show to be wrong is taken to be right.
    FittedGame fitted{.walls = {.checksDirection = true}, .paddles = {.checksDirection = true}};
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

// Ordinary bounces do not tell all. The rest is chosen so that this shot goes as it really went.
FittedGame fittedTo(const Complaint& complaint, const CureSite& site) {
    FittedGame usual = usualGame(complaint, site);
    if (!complaint.fault.collider || complaint.last < complaint.before.state.tick) {
        return usual;
    }
    const std::vector<double> real = trackAcross(complaint, site.axis, {});
    const int choices = logOfBall(complaint.before) ? 16 : 64;
    FittedGame best = usual;
    std::optional<double> least;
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
        const std::optional<Edits> edits = editsFitting(complaint, fitted, site, {});
        if (!edits || (!site.atPaddle && (differs(2) || differs(3)))) {
            continue;
        }
        const std::vector<double> own = trackAcross(complaint, site.axis, *edits);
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
                                : editsRunning(
                                      complaint, method->script->language->fileName("cured"),
                                      scriptAround(*method->script, complaint.before.parameters,
                                                   site, remedies),
                                      method->script->origin);
                 }}};
    }
    if (method->takesPatches) {
        const Patches patches =
            hasOwnMethod ? parameters.paddles[paddle].patches : parameters.collision.patches;
        patients.push_back({Patient::Sort::BuiltIn, method->id, site,
                            [&complaint, patches](const Remedies& remedies) {
                                return editsPatching(complaint, patches, remedies);
                            }});
    }
    FittedGame fitted = fittedTo(complaint, site);
    fitted.ignoresFrameTime =
        complaint.fault.symptom == Symptom::Veered && logOfBall(complaint.before);
    patients.push_back(
        {Patient::Sort::Fitted, "", site, [&complaint, fitted, site](const Remedies& remedies) {
             return editsFitting(complaint, fitted, site, remedies);
         }});
    return patients;
}

} // namespace ponglab
