#include "core/diagnosis/cure_code.h"

#include "core/diagnosis/brick_code.h"
#include "core/diagnosis/pair_code.h"
#include "core/explain/words.h"

namespace ponglab {
namespace {

// The distance between the centers of a ball and a paddle that just touch.
Vec2 touchingDistance(const Conventions& game) {
    return (game.paddleSize + Vec2{game.ballSize, game.ballSize}) / 2;
}

// From the paddle's position to the ball's, when their centers are together.
Vec2 anchorOffset(const Conventions& game) {
    return toCenter(game.paddleAnchor, game.paddleSize) - game.toBallCenter();
}

// The ball's coordinate when it touches the paddle or the wall, and is free to go up the axis (1)
// or down it (−1).
std::string touchingPlace(const CureSite& site, Axis axis, double way) {
    const Conventions& game = site.game;
    if (site.atPaddle) {
        return fmt::format("paddle.{}{}", nameOf(axis),
                           plus(anchorOffset(game)[axis] + way * touchingDistance(game)[axis]));
    }
    return fmt::format("{:g}", (way > 0 ? game.low : game.high)[axis] + way * game.ballSize / 2 -
                                   game.toBallCenter()[axis]) +
           site.forOwnSize(way);
}

void writeSendOff(Listing& code, const CureSite& site, Axis axis, double way) {
    code.statement(fmt::format("ball.{} = {}", nameOf(axis), touchingPlace(site, axis, way)));
    code.statement(fmt::format("ball.v{0} = {1}{2}abs(ball.v{0})", nameOf(axis), way > 0 ? "" : "-",
                               site.keptShare()));
}

// Gravity in the game's own numbers, such that v² changes by twice this for each px.
double pullOn(const CureSite& site, Axis axis) {
    return site.game.flipped(site.gravity)[axis] / (site.velocityUnit() * site.velocityUnit());
}

// Putting the ball back on a floor lifts it, so it must give back the speed that it gained below.
void writePaidSendOff(Listing& code, const CureSite& site, double way) {
    const char* axis = nameOf(site.axis);
    const std::string place = touchingPlace(site, site.axis, way);
    code.variable(fmt::format("depth = abs({} - ball.{})", place, axis));
    code.variable(
        fmt::format("speed = sqrt(max(0, ball.v{0} * ball.v{0} {1} 2 * gravity_{0} * depth))", axis,
                    way > 0 ? '+' : '-'));
    code.openIf(fmt::format("speed < abs({}) / 2", site.gainPerStep(site.axis)));
    code.statement("speed = 0");
    code.close();
    code.statement(fmt::format("ball.{} = {}", axis, place));
    code.statement(fmt::format("ball.v{} = {}{}speed", axis, way > 0 ? "" : "-", site.keptShare()));
}

std::string overlapTest(const Conventions& game) {
    const Vec2 touching = touchingDistance(game);
    return fmt::format("abs(dx) < {:g} and abs(dy) < {:g}", touching.x, touching.y);
}

void writeMoveWithAdvice(Listing& code, const CureSite& site, const Remedies& remedies) {
    if (carriesFractions(site, remedies)) {
        code.comment(translated("Once, before the game's loop: rest_x = 0 and rest_y = 0."));
    }
    if (includes(remedies, CureKind::FrameTime)) {
        code.comment(translated("dt is the time since the last frame, in seconds."));
    }
    code.comment(translated(!site.wholePixels && includes(remedies, CureKind::KeepFractions)
                                ? "In place of the move. Round the position only to draw it."
                            : site.gravity == Vec2{}
                                ? "In place of the move."
                                : "In place of the move, and of the line that adds gravity."));
    const double substeps = amountOf(remedies, CureKind::Substeps, 1);
    if (substeps > 1) {
        writeSubstepLoop(code, site, substeps);
    }
    writeMove(code, site, remedies);
    if (substeps > 1) {
        code.comment(translated(
            site.betweenBalls ? "Move every ball like this. Then test all pairs, inside the loop."
            : site.atBrick    ? "Your wall, paddle and brick tests go here, inside the loop."
                              : "Your wall and paddle tests go here, inside the loop."));
        code.close();
    }
}

void writeMirrorWithAdvice(Listing& code, const CureSite& site, const Remedies& remedies) {
    code.comment(translated(
        !paysForSnap(site, remedies) ? "In place of your tests and your bounces at the walls."
        : site.axis == Axis::Y
            ? "In place of your tests and your bounces at the top and the bottom."
            : "In place of your tests and your bounces at the left and the right."));
    if (paysForSnap(site, remedies)) {
        code.comment(
            translated("The ball is put back on the surface, at the speed that it had there."));
    }
    writeMirror(code, site, remedies);
}

// Only those that the lines use.
void writeConstants(Listing& code, const CureSite& site, const std::string& lines) {
    for (const Axis axis : {Axis::X, Axis::Y}) {
        if (const std::string name = fmt::format("gravity_{}", nameOf(axis));
            lines.find(name) != std::string::npos) {
            code.variable(fmt::format("{} = {:.8g}", name, pullOn(site, axis) + 0.0));
        }
    }
    if (lines.find("restitution") != std::string::npos) {
        code.variable(fmt::format("restitution = {:g}", site.restitution));
    }
}

void writeRemedy(Listing& code, const CureSite& site, const Remedies& all, Remedy remedy) {
    if ((site.atBrick && writeBrickRemedy(code, site, all, remedy.kind)) ||
        (site.betweenBalls && writePairRemedy(code, site, remedy.kind))) {
        return;
    }
    switch (remedy.kind) {
    case CureKind::DirectionCheck:
        code.comment(translated(site.atPaddle
                                    ? "In place of your bounce at a paddle; hit is your own test."
                                    : "In place of your bounce at a wall; hit is your own test."));
        writeDirectionCheck(code, site);
        writeTurn(code, site);
        code.close();
        break;
    case CureKind::Snap:
        if (paysForSnap(site, all)) {
            writeMirrorWithAdvice(code, site, all);
            break;
        }
        code.comment(phrase(site.atPaddle ? "At a paddle, right after ball.v{} has turned."
                                          : "At a wall, right after ball.v{} has turned.",
                            nameOf(site.axis)));
        writeSnap(code, site);
        break;
    case CureKind::SpeedCap:
        code.comment(translated("Just before the move."));
        writeSpeedCap(code, site, remedy.amount);
        break;
    case CureKind::WholeBall:
        code.comment(translated("In place of your test for a paddle. Bounce if hit is true."));
        writeWholeBall(code, site);
        break;
    case CureKind::PushOut:
        code.comment(translated("In place of your test and your bounce, for each paddle."));
        code.comment(translated("dx and dy go from the paddle's center to the ball's. The numbers "
                                "come from your sizes."));
        code.comment(
            translated("The first two branches are the ends, if there is room by the wall."));
        code.comment(
            translated("Your speed-up or aim goes in the last two branches, which are the faces."));
        writePushOut(code, site, amountOf(all, CureKind::Substeps, 1));
        break;
    case CureKind::Mirror: writeMirrorWithAdvice(code, site, all); break;
    case CureKind::Substeps:
    case CureKind::KeepFractions:
    case CureKind::AverageVelocity:
    case CureKind::FrameTime: writeMoveWithAdvice(code, site, all); break;
    case CureKind::OneBrick:
    case CureKind::WhichSide:
    case CureKind::NearestBrick:
    case CureKind::Separate:
    case CureKind::Impulse: break; // they have no place at a paddle or a wall
    }
}

} // namespace

BrickSite brickSiteOf(const Obstacles& obstacles) {
    BrickSite site;
    for (const Obstacle& each : obstacles.all()) {
        const bool isRound = each.shape == ObstacleShape::Circle;
        site.anyRound = site.anyRound || isRound;
        site.anyTurned = site.anyTurned || (!isRound && each.angle != 0);
    }
    return site;
}

std::string plus(double term) {
    return term == 0 ? "" : fmt::format(" {} {:g}", term > 0 ? '+' : '-', std::abs(term));
}

std::string CureSite::perStep(double substeps) const {
    return std::string(game.perTick ? "" : " * dt") +
           (timeScale == 1 ? "" : fmt::format(" * {:.8g}", timeScale)) +
           (substeps == 1 ? "" : " / steps");
}

std::string CureSite::gainPerStep(Axis along, double substeps) const {
    return fmt::format("gravity_{}{}", nameOf(along), perStep(substeps));
}

std::string CureSite::forOwnSize(double way) const {
    return sizesDiffer
               ? fmt::format(" {} (ball.radius - {:g})", way > 0 ? '+' : '-', game.ballSize / 2)
               : "";
}

double CureSite::safeStep() const {
    if (atBrick) {
        return std::min(atBrick->thinnest, game.ballSize) / 2;
    }
    return atPaddle ? game.paddleSize[axis] : game.ballSize / 2;
}

// A ball that keeps speeding up would outgrow any fixed number.
void writeSubstepLoop(Listing& code, const CureSite& site, double least) {
    const std::string speed = site.atBrick ? "(abs(ball.vx) + abs(ball.vy))"
                                           : fmt::format("abs(ball.v{})", nameOf(site.axis));
    code.variable(least == 1 || site.betweenBalls // all balls must take the same steps
                      ? fmt::format("steps = {}", least)
                      : fmt::format("steps = max({}, round({}{} / {:g} + 0.5))", least, speed,
                                    site.perStep(), site.safeStep()));
    code.openLoop("steps");
}

bool paysForSnap(const CureSite& site, const Remedies& remedies) {
    return site.atWalls() && site.gravity[site.axis] != 0 && includes(remedies, CureKind::Snap) &&
           includes(remedies, CureKind::AverageVelocity);
}

bool carriesFractions(const CureSite& site, const Remedies& remedies) {
    return site.wholePixels &&
           includesAny(remedies, {CureKind::KeepFractions, CureKind::Substeps,
                                  CureKind::AverageVelocity, CureKind::FrameTime});
}

void writeMove(Listing& code, const CureSite& site, const Remedies& remedies) {
    CureSite timed = site;
    if (includes(remedies, CureKind::FrameTime)) {
        timed.timeScale = site.velocityUnit();
        timed.game.perTick = false;
    }
    const double substeps = amountOf(remedies, CureKind::Substeps, 1);
    for (const Axis each : {Axis::X, Axis::Y}) {
        const char* axis = nameOf(each);
        const bool falls = site.gravity[each] != 0;
        const std::string step =
            fmt::format(fmt::runtime(falls && includes(remedies, CureKind::AverageVelocity)
                                         ? "(ball.v{0} + gain_{0} / 2){1}"
                                         : "ball.v{0}{1}"),
                        axis, timed.perStep(substeps));
        if (falls) {
            code.variable(fmt::format("gain_{} = {}", axis, timed.gainPerStep(each, substeps)));
        }
        if (carriesFractions(site, remedies)) {
            code.statement(fmt::format("rest_{0} = rest_{0} + {1}", axis, step));
            code.statement(fmt::format("ball.{0} = ball.{0} + round(rest_{0})", axis));
            code.statement(fmt::format("rest_{0} = rest_{0} - round(rest_{0})", axis));
        } else {
            code.statement(fmt::format("ball.{0} = ball.{0} + {1}", axis, step));
        }
        if (falls) {
            code.statement(fmt::format("ball.v{0} = ball.v{0} + gain_{0}", axis));
        }
    }
}

void writeSpeedCap(Listing& code, const CureSite& site, double cap) {
    const std::string most = fmt::format("{:.6g}", cap / site.velocityUnit());
    if (site.wholePixels) { // scaling would give it fractions to drop
        code.statement(
            fmt::format("ball.v{0} = max(-{1}, min(ball.v{0}, {1}))", nameOf(site.axis), most));
        return;
    }
    code.variable("speed = sqrt(ball.vx * ball.vx + ball.vy * ball.vy)");
    code.openIf("speed > " + most);
    for (const char axis : {'x', 'y'}) {
        code.statement(fmt::format("ball.v{0} = ball.v{0} * {1} / speed", axis, most));
    }
    code.close();
}

// One line serves both sides: a ball may bounce only while it heads away from the middle.
void writeDirectionCheck(Listing& code, const CureSite& site) {
    const Conventions& game = site.game;
    const double middle = ((game.low + game.high) / 2 - game.toBallCenter())[site.axis];
    code.openIf(fmt::format(fmt::runtime(middle == 0 ? "hit and ball.{0} * ball.v{0} > 0"
                                                     : "hit and (ball.{0}{1}) * ball.v{0} > 0"),
                            nameOf(site.axis), plus(-middle)));
}

void writeTurn(Listing& code, const CureSite& site) {
    code.statement(fmt::format("ball.v{0} = -{1}ball.v{0}", nameOf(site.axis), site.keptShare()));
}

void writeSnap(Listing& code, const CureSite& site) {
    const char* axis = nameOf(site.axis);
    code.openIf(fmt::format("ball.v{} > 0", axis));
    code.statement(fmt::format("ball.{} = {}", axis, touchingPlace(site, site.axis, 1)));
    code.otherwise();
    code.statement(fmt::format("ball.{} = {}", axis, touchingPlace(site, site.axis, -1)));
    code.close();
}

void writeOffsets(Listing& code, const CureSite& site) {
    for (const Axis axis : {Axis::X, Axis::Y}) {
        code.variable(fmt::format("d{0} = ball.{0} - paddle.{0}{1}", nameOf(axis),
                                  plus(-anchorOffset(site.game)[axis])));
    }
}

void writeWholeBall(Listing& code, const CureSite& site) {
    writeOffsets(code, site);
    code.variable("hit = " + overlapTest(site.game));
}

// A fast ball is deep in the paddle, so it is where it came from that tells a face from an end.
// With no room between an end and a wall, it leaves sideways.
void writePushOut(Listing& code, const CureSite& site, double substeps) {
    const Conventions& game = site.game;
    const Axis along = other(site.axis);
    const char* letter = nameOf(along);
    const double half = game.paddleSize[along] / 2;
    const double margin = half + 2 * game.ballSize;
    const double anchor = toCenter(game.paddleAnchor, game.paddleSize)[along];
    const double nearEnd = std::max(half - game.ballSize, half / 2);
    writeOffsets(code, site);
    code.openIf(overlapTest(game));
    code.variable(
        fmt::format("before = d{0} - ball.v{0}{1}", nameOf(site.axis), site.perStep(substeps)));
    code.variable(fmt::format("by_end = abs(before) < {:g}", touchingDistance(game)[site.axis]));
    code.openIf(fmt::format("by_end and d{0} < {1:g} and paddle.{0} > {2:g}", letter, -nearEnd,
                            game.low[along] + margin - anchor));
    writeSendOff(code, site, along, -1);
    code.otherwiseIf(fmt::format("by_end and d{0} > {1:g} and paddle.{0} < {2:g}", letter, nearEnd,
                                 game.high[along] - margin - anchor));
    writeSendOff(code, site, along, 1);
    code.otherwiseIf("before > 0");
    writeSendOff(code, site, site.axis, 1);
    code.otherwise();
    writeSendOff(code, site, site.axis, -1);
    code.close();
    code.close();
}

void writeMirror(Listing& code, const CureSite& site, const Remedies& remedies) {
    const bool pays = includes(remedies, CureKind::AverageVelocity) && site.gravity[site.axis] != 0;
    for (const double way : {1.0, -1.0}) {
        const Vec2 outward = site.game.flipped(unit(site.axis) * -way);
        if (site.game.walls[indexOf(outward[site.axis] < 0 ? lowSide(site.axis)
                                                           : highSide(site.axis))]) {
            code.openIf(fmt::format("ball.{} {} {}", nameOf(site.axis), way > 0 ? '<' : '>',
                                    touchingPlace(site, site.axis, way)));
            pays ? writePaidSendOff(code, site, way) : writeSendOff(code, site, site.axis, way);
            code.close();
        }
    }
}

std::string codeFor(const Remedies& remedies, Language language, const CureSite& site) {
    Listing code(language);
    for (const Remedy remedy : remedies) {
        code.blankLine();
        writeRemedy(code, site, remedies, remedy);
    }
    Listing head(language);
    if (site.sizesDiffer) {
        head.comment(translated("ball.x and ball.y are a ball's center."));
    }
    writeConstants(head, site, code.text());
    head.blankLine();
    return head.text() + code.text();
}

} // namespace ponglab
