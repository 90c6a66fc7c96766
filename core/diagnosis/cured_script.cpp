#include "core/diagnosis/cured_script.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

CureSite siteAtWalls(CureSite site, Axis axis) {
    site.atPaddle = site.betweenBalls = false;
    site.atBrick.reset();
    site.axis = axis;
    return site;
}

CureSite siteAtPaddle(CureSite site, const PaddleSettings& paddle) {
    site = siteAtWalls(site, acrossAxis(paddle.side));
    site.atPaddle = true;
    site.game.paddleSize = paddle.size;
    return site;
}

// The bounce, once `hit` is known. A snap of the game's own is to the lines of `own`.
void writeBounce(Listing& code, const CureSite& site, const CureSite& own, FittedBounce habit,
                 const Remedies& remedies) {
    if (habit.checksDirection || includes(remedies, CureKind::DirectionCheck)) {
        writeDirectionCheck(code, site);
    } else {
        code.openIf("hit");
    }
    writeTurn(code, site);
    if (habit.snaps || includes(remedies, CureKind::Snap)) {
        writeSnap(code, includes(remedies, CureKind::Snap) ? site : own);
    }
    code.close();
}

// Whether the ball's center is within a gap of a wall across this axis.
std::string wallTest(const CureSite& site, double gap) {
    const Conventions& game = site.game;
    std::string test;
    for (const Side side : {lowSide(site.axis), highSide(site.axis)}) {
        const bool low = game.flipped(outward(side))[site.axis] < 0;
        const double line = (low ? game.low[site.axis] + gap : game.high[site.axis] - gap) -
                            game.toBallCenter()[site.axis];
        if (game.walls[indexOf(side)]) {
            test +=
                fmt::format("{}ball.{} {} {:g}{}", test.empty() ? "" : " or ", nameOf(site.axis),
                            low ? "<=" : ">=", line, site.forOwnSize(low ? 1 : -1));
        }
    }
    return test;
}

class FittedWriter {
public:
    FittedWriter(const FittedGame& fitted, const Parameters& parameters, const CureSite& site,
                 const Remedies& remedies)
        : fitted_(fitted), parameters_(parameters), site_(site), game_(site.game),
          remedies_(remedies), substeps_(amountOf(remedies, CureKind::Substeps, 1)) {}

    std::string write() {
        code_.comment("A game with the habits of yours. ball and paddle hold its own numbers.");
        code_.openFunction("update(lab, paddles, court, dt)");
        writeWayIn();
        writeConstantsOfCourt(code_, site_, " * unit * unit");
        if (includes(remedies_, CureKind::SpeedCap)) {
            writeSpeedCap(code_, site_, amountOf(remedies_, CureKind::SpeedCap, 0));
        }
        writeSubstepLoop(code_, site_, substeps_);
        if (!fitted_.testsFirst) {
            writeFlight();
        }
        for (int paddle = 0; paddle < parameters_.paddleCount(); ++paddle) {
            writePaddle(paddle);
        }
        writeWalls(Axis::X);
        writeWalls(Axis::Y);
        writeBricks();
        if (fitted_.testsFirst) {
            writeFlight();
        }
        code_.close();
        writeWayOut();
        code_.close();
        if (parameters_.collision.betweenBalls) {
            writeFittedCollide(code_, site_, fitted_.pairs,
                               site_.betweenBalls ? remedies_ : Remedies{});
        }
        return code_.text();
    }

private:
    const char* ySign() const { return game_.yUp ? "-" : ""; }

    void writeWayIn() {
        const Vec2 origin = game_.ballInGame({});
        const bool oneFrameATick = game_.perTick && !fitted_.ignoresFrameTime;
        code_.variable(oneFrameATick ? fmt::format("unit = dt / {:.8g}", site_.timeScale)
                                     : fmt::format("unit = 1 / {:.8g}", site_.velocityUnit()));
        code_.variable(fmt::format("ball = {{x = lab.x{}, y = {}lab.y{}}}", plus(origin.x), ySign(),
                                   plus(origin.y)));
        code_.statement(fmt::format("ball.vx, ball.vy = lab.vx * unit, {}lab.vy * unit", ySign()));
        code_.statement("ball.radius = lab.radius");
        code_.variable("vx, vy = ball.vx, ball.vy");
        if (carriesFractions(site_, remedies_)) {
            code_.variable("rest_x, rest_y = ball.x - round(ball.x), ball.y - round(ball.y)");
            code_.statement("ball.x, ball.y = round(ball.x), round(ball.y)");
        }
    }

    void writeWayOut() {
        const Vec2 origin = game_.ballInGame({});
        if (carriesFractions(site_, remedies_)) {
            code_.statement("ball.x, ball.y = ball.x + rest_x, ball.y + rest_y");
        }
        code_.statement(fmt::format("lab.x, lab.y = ball.x{}, {}(ball.y{})", plus(-origin.x),
                                    ySign(), plus(-origin.y)));
        code_.statement("if ball.vx ~= vx then lab.vx = ball.vx / unit end");
        code_.statement(
            fmt::format("if ball.vy ~= vy then lab.vy = {}ball.vy / unit end", ySign()));
    }

    void writeFlight() {
        CureSite moving = site_;
        if (fitted_.ignoresFrameTime && !game_.perTick) {
            moving.timeScale /= game_.tickRate;
            moving.game.perTick = true;
        }
        writeFittedMove(code_, moving, fitted_.fall, remedies_);
        if (fitted_.dropsFractions && !carriesFractions(site_, remedies_)) {
            // An int is cut toward 0, which matters just beyond the edge of most courts.
            for (const Axis axis : {Axis::X, Axis::Y}) {
                code_.statement(
                    fmt::format(fmt::runtime(game_.low[axis] < 0
                                                 ? "ball.{0} = math.floor(ball.{0} + 1e-9)"
                                                 : "ball.{0} = math.modf(ball.{0} * (1 + 1e-12))"),
                                nameOf(axis)));
            }
        }
    }

    void writeBricks() {
        if (parameters_.obstacles.empty()) {
            return;
        }
        CureSite site = site_;
        site.atBrick = site_.atBrick.value_or(brickSiteOf(parameters_.obstacles));
        Remedies remedies = withFall(fitted_.fall, site_.atBrick ? remedies_ : Remedies{});
        if (fitted_.stopsAtOneBrick) {
            remedies.push_back({CureKind::OneBrick});
        }
        writeFittedBricks(code_, site, fitted_.bricks, remedies);
    }

    void writePaddle(int index) {
        const PaddleSettings& settings = parameters_.paddles[index];
        const CureSite site = siteAtPaddle(site_, settings);
        const Remedies remedies = site_.atPaddle ? remedies_ : Remedies{};
        const Vec2 origin = game_.inGame({}) - toCenter(game_.paddleAnchor, settings.size);
        code_.openIfThereIsPaddle(index);
        code_.variable("time = dt * i / steps");
        code_.variable(
            fmt::format("paddle = {{x = p.x + p.vx * time{}, y = {}(p.y + p.vy * time){}}}",
                        plus(origin.x), ySign(), plus(origin.y)));
        if (includes(remedies, CureKind::PushOut)) {
            writePushOut(code_, site, substeps_);
        } else {
            const bool testsWhole = includes(remedies, CureKind::WholeBall);
            const double reach = testsWhole ? 0 : fitted_.reach[paddleId(index).index];
            testsWhole ? writeWholeBall(code_, site) : writeOwnPaddleTest(site, settings, reach);
            CureSite own = site;
            own.game.ballSize += game_.ballAnchor == Anchor::Center ? 2 * reach : 0;
            writeBounce(code_, site, own, fitted_.paddles, remedies);
        }
        code_.close();
    }

    void writeOwnPaddleTest(const CureSite& site, const PaddleSettings& settings, double reach) {
        const double radius = game_.ballSize / 2;
        const std::string across = fmt::format("d{}", nameOf(site.axis));
        const bool facesUp = game_.flipped(inward(settings.side))[site.axis] > 0;
        writeOffsets(code_, site);
        code_.variable(
            fmt::format("hit = {} < {:g} and abs(d{}) < {:g}",
                        fitted_.hasFarBound ? "abs(" + across + ")" : (facesUp ? "" : "-") + across,
                        settings.halfThickness() + radius + reach, nameOf(other(site.axis)),
                        settings.halfLength() + (fitted_.testsCenterAlong ? 0 : radius)));
    }

    void writeWalls(Axis axis) {
        const CureSite site = siteAtWalls(site_, axis);
        const Remedies remedies = site_.atWalls() && site_.axis == axis ? remedies_ : Remedies{};
        CureSite own = site;
        for (const Side side : {lowSide(axis), highSide(axis)}) {
            const double way = game_.flipped(inward(side))[axis];
            (way > 0 ? own.game.low : own.game.high)[axis] +=
                way * fitted_.reach[sideId(side).index];
        }
        const std::string test = wallTest(own, game_.ballSize / 2);
        const bool isSoundFloor = fitted_.fall == FallHabit::Sound && site.gravity[axis] != 0;
        if (includes(remedies, CureKind::Mirror) || paysForSnap(site, remedies) || isSoundFloor) {
            writeMirror(code_, site, withFall(fitted_.fall, remedies_));
        } else if (!test.empty()) {
            code_.variable("hit = " + test);
            writeBounce(code_, site, own, fitted_.walls, remedies);
        }
    }

    const FittedGame& fitted_;
    const Parameters& parameters_;
    const CureSite& site_;
    const Conventions& game_;
    const Remedies& remedies_;
    double substeps_;
    Listing code_{Language::Lua};
};

// Here dt is a substep's already.
void writeOwnMove(Listing& code, const CureSite& site, Remedies remedies) {
    std::erase_if(remedies, [](Remedy each) { return each.kind != CureKind::AverageVelocity; });
    writeMove(code, site, remedies);
}

// A turn that the script's own code has just made is its `hit`. That turn is taken back, and the
// cure's bounce is made in its place.
void writeOwnHit(Listing& code, const CureSite& site, const std::string& near) {
    const char* axis = nameOf(site.axis);
    const std::string unturned = site.gravity[site.axis] == 0
                                     ? fmt::format("v{}", axis)
                                     : fmt::format("(v{} + {})", axis, site.gainPerStep(site.axis));
    code.variable(fmt::format("hit = ball.v{} * {} < 0 and ({})", axis, unturned, near));
    code.openIf("hit");
    site.restitution == 1 ? writeTurn(code, site)
                          : code.statement(fmt::format("ball.v{} = {}", axis, unturned));
    code.close();
}

void writeOwnPaddles(Listing& code, const Parameters& parameters, const CureSite& anywhere,
                     const Remedies& remedies) {
    for (int index = 0; index < parameters.paddleCount(); ++index) {
        const CureSite site = siteAtPaddle(anywhere, parameters.paddles[index]);
        code.openIfThereIsPaddle(index);
        code.variable("paddle = " +
                      code.record("x = p.x + p.vx * dt * i, y = p.y + p.vy * dt * i"));
        if (includes(remedies, CureKind::PushOut)) {
            writePushOut(code, site, 1);
        } else if (includes(remedies, CureKind::WholeBall)) {
            writeWholeBall(code, site);
            writeBounce(code, site, site, {.checksDirection = true}, remedies);
        } else {
            writeOwnHit(code, site,
                        fmt::format("abs(ball.{0} - paddle.{0}) < {1:g}", nameOf(site.axis),
                                    parameters.court.size[site.axis] / 4));
            writeBounce(code, site, site, {}, remedies);
        }
        code.close();
    }
}

void writeOwnWalls(Listing& code, const Parameters& parameters, const CureSite& site,
                   const Remedies& remedies) {
    if (!includes(remedies, CureKind::Mirror) && !paysForSnap(site, remedies)) {
        writeOwnHit(code, site, wallTest(site, site.game.ballSize));
        writeBounce(code, site, site, {}, remedies);
        return;
    }
    // Near a wall, what the script's own code did is forgotten, unless a paddle or a brick had a
    // part in it.
    if (!parameters.obstacles.empty()) {
        code.openLoopOver("brick", "court.obstacles");
        code.statement("near_paddle = near_paddle or (abs(ball.x - brick.x) < brick.width / 2 + 2 "
                       "* ball.radius and "
                       "abs(ball.y - brick.y) < brick.height / 2 + 2 * ball.radius)");
        code.close();
    }
    code.variable("own_x, own_y, own_vx, own_vy = ball.x, ball.y, ball.vx, ball.vy");
    code.statement("ball.x, ball.y, ball.vx, ball.vy = x, y, vx, vy");
    writeOwnMove(code, site, remedies);
    code.openIf(fmt::format("({}) and not near_paddle", wallTest(site, 2.5 * site.game.ballSize)));
    writeMirror(code, site, remedies);
    writeMirror(code, siteAtWalls(site, other(site.axis)), remedies);
    code.otherwise();
    code.statement("ball.x, ball.y, ball.vx, ball.vy = own_x, own_y, own_vx, own_vy");
    code.close();
}

void writeOwnCall(Listing& code, const std::string& ownUpdate, const CureSite& site,
                  const Remedies& remedies) {
    const bool replacesPaddles =
        site.atPaddle && includesAny(remedies, {CureKind::PushOut, CureKind::WholeBall});
    const bool replacesMove = includes(remedies, CureKind::AverageVelocity);
    code.variable("x, y, vx, vy = ball.x, ball.y, ball.vx, ball.vy");
    code.variable("near_paddle = False");
    code.emptyList("seen");
    code.openLoopOverPaddles();
    code.variable("reach = 3 * ball.radius + (abs(vx) + abs(vy)) * dt");
    code.statement("near_paddle = near_paddle or (abs(x - p.x) < p.width + reach and abs(y - p.y) "
                   "< p.height + reach)");
    code.variable("now = " +
                  code.record(fmt::format(
                      "x = p.x + p.vx * dt * {0}, y = p.y + p.vy * dt * {0}, vx = "
                      "p.vx, vy = p.vy, width = p.width, height = p.height, side = p.side, "
                      "speed = p.speed, memory = p.memory",
                      replacesMove ? "i" : "(i - 1)")));
    if (replacesPaddles) {
        code.comment("Your own paddle code is kept out of it.");
        code.statement(fmt::format("now.{} = -1e6", nameOf(other(site.axis))));
    }
    code.append("seen", "now");
    code.close();
    if (site.atBrick) {
        writeCourtWithFewerBricks(code, site, remedies);
    }
    if (replacesMove) {
        code.comment("Your own code is given no time, so it only tests and bounces.");
        writeOwnMove(code, site, remedies);
    }
    code.statement(fmt::format("{}(ball, seen, {}, {})", ownUpdate,
                               site.atBrick ? "shown" : "court", replacesMove ? "0.0" : "dt"));
    if (includes(remedies, CureKind::KeepFractions) || includes(remedies, CureKind::FrameTime)) {
        code.openIf(includes(remedies, CureKind::FrameTime)
                        ? "ball.vx == vx and ball.vy == vy"
                        : "abs(ball.x - x - vx * dt) <= 1 and abs(ball.y - y - vy * dt) <= 1");
        code.statement("ball.x, ball.y = x + vx * dt, y + vy * dt");
        code.close();
    }
}

} // namespace

std::string scriptOf(const FittedGame& fitted, const Parameters& parameters, const CureSite& site,
                     const Remedies& remedies) {
    return FittedWriter(fitted, parameters, site, remedies).write();
}

std::string scriptAround(const Script& own, const Parameters& parameters, const CureSite& site,
                         const Remedies& remedies) {
    if (site.betweenBalls) {
        return scriptAroundCollide(own, site, remedies);
    }
    const double substeps = amountOf(remedies, CureKind::Substeps, 1);
    const std::string ownUpdate = unusedName(own, "own_update");
    using enum CureKind;
    const bool changesBounce =
        includesAny(remedies, {DirectionCheck, Snap, WholeBall, PushOut, Mirror});
    Listing code(listedAs(*own.language));
    code.comment("The cure, around your own update: " + nameOf(remedies) + ".");
    code.allowRecords();
    code.variable(ownUpdate + " = update");
    code.openFunction("update(ball, paddles, court, tick)");
    code.variable(fmt::format("dt = tick / {}", substeps));
    writeConstantsOfCourt(code, site);
    if (includes(remedies, CureKind::SpeedCap)) {
        writeSpeedCap(code, site, amountOf(remedies, CureKind::SpeedCap, 0));
    }
    code.openCountedLoop(fmt::format("{}", substeps));
    writeOwnCall(code, ownUpdate, site, remedies);
    if (site.atBrick) {
        writeOwnBricks(code, site, remedies);
    } else if (changesBounce) {
        site.atPaddle ? writeOwnPaddles(code, parameters, site, remedies)
                      : writeOwnWalls(code, parameters, site, remedies);
    }
    code.close();
    code.close();
    return own.text + "\n\n" + code.text();
}

} // namespace ponglab
