#include "core/diagnosis/physics_script.h"

#include "core/diagnosis/brick_code.h"
#include "core/diagnosis/pair_code.h"
#include "core/diagnosis/physics_cures.h"

#include <fmt/format.h>

namespace ponglab {
namespace {

constexpr const char* ballBoxTest =
    "abs(dx) < brick.width / 2 + ball.radius and abs(dy) < brick.height / 2 + ball.radius";

// Over `bricks`, each of which has a `hit` that counts one.
void writeBetterBrickTest(Listing& code, const CureSite& site, const Remedies& remedies) {
    if (includes(remedies, CureKind::NearestBrick)) {
        writeNearestBrick(code, site, remedies, "nearest.hit()");
        return;
    }
    code.openLoopOver("brick", "bricks");
    includes(remedies, CureKind::WhichSide)
        ? writeWhichSide(code, site, "brick.hit()")
        : writeNearestPoint(code, site, remedies, "brick.hit()");
    code.close();
}

// Leaves open a block for each obstacle that still stands, and is not far from this ball.
void openLoopOverNearBricks(Listing& code, const char* ball) {
    code.emptyList("bricks");
    code.variable(
        fmt::format("range_of_ball = 3 * {0}.radius + 2 * (abs({0}.vx) + abs({0}.vy)) * dt", ball));
    code.openLoopOver("o", "court.obstacles");
    code.variable("far = (o.width + o.height) / 2 + range_of_ball");
    code.openIf(
        fmt::format("abs(o.x - {0}.x) < far and abs(o.y - {0}.y) < far and not o.gone", ball));
}

void writeBricksInGameNumbers(Listing& code, const CureSite& site) {
    const Vec2 origin = site.game.inGame({});
    const char* sign = site.game.yUp ? "-" : "";
    const bool byCorner = site.atBrick->anchor == Anchor::Corner;
    openLoopOverNearBricks(code, "lab");
    code.append("bricks",
                code.record(fmt::format("x = o.x{0}{1}, y = {2}o.y{3}{4}, width = o.width, height "
                                        "= o.height, angle = {2}o.angle, "
                                        "radius = o.radius, hit = o.hit",
                                        plus(origin.x), byCorner ? " - o.width / 2" : "", sign,
                                        plus(origin.y), byCorner ? " - o.height / 2" : "")));
    code.close();
    code.close();
}

void writeFlipAtBrick(Listing& code, const CureSite& site, BrickHabit habit, double substeps) {
    if (habit < BrickHabit::FlipsByWhereItWas) {
        writeTurn(code, site);
        return;
    }
    CureSite sideways = site;
    sideways.axis = Axis::X;
    code.openIf(habit == BrickHabit::FlipsByWhereItWas
                    ? fmt::format("abs(dy - ball.vy{}) < brick.height / 2 + ball.radius",
                                  site.perStep(substeps))
                    : "brick.width / 2 - abs(dx) < brick.height / 2 - abs(dy)");
    writeTurn(code, sideways);
    code.otherwise();
    writeTurn(code, site);
    code.close();
}

void writeNegatingBrickTest(Listing& code, const CureSite& site, BrickHabit habit,
                            const Remedies& remedies) {
    code.openLoopOver("brick", "bricks");
    writeBrickOffsets(code, site);
    if (habit == BrickHabit::TestsLeadingPoint) {
        code.statement("dy = dy + (ball.vy > 0 and ball.radius or -ball.radius)");
    }
    const bool testsAPoint =
        habit == BrickHabit::TestsLeadingPoint || habit == BrickHabit::TestsCenter;
    code.variable(fmt::format(
        "hit = {}",
        !testsAPoint ? ballBoxTest : "abs(dx) <= brick.width / 2 and abs(dy) <= brick.height / 2"));
    if (includes(remedies, CureKind::DirectionCheck)) {
        writeBrickDirectionCheck(code, site);
    }
    code.openIf("hit");
    writeFlipAtBrick(code, site, habit, amountOf(remedies, CureKind::Substeps, 1));
    code.statement("brick.hit()");
    if (includes(remedies, CureKind::OneBrick)) {
        code.statement("break");
    }
    code.close();
    code.close();
}

// `ownBounce` writes what the game does to two balls, with its own test.
template <typename OwnBounce>
void writeCollide(Listing& code, const CureSite& site, const Remedies& remedies,
                  OwnBounce ownBounce) {
    code.openFunction("collide(a, b, court)");
    code.variable("restitution = court.restitution");
    writePairOffsets(code, site);
    if (includes(remedies, CureKind::Impulse)) {
        writeImpulse(code, site);
    } else if (includes(remedies, CureKind::DirectionCheck)) {
        code.variable("hit = True");
        writePairDirectionCheck(code);
        code.openIf("hit");
        ownBounce();
        code.close();
    } else {
        ownBounce();
    }
    if (includes(remedies, CureKind::Separate)) {
        writePairOffsets(code, site);
        writeSeparation(code);
    }
    code.close();
}

bool isPartOfAName(const std::string& text, std::size_t at) {
    return at < text.size() &&
           (std::isalnum(static_cast<unsigned char>(text[at])) != 0 || text[at] == '_');
}

std::string withNameChanged(std::string text, const std::string& name, const std::string& next) {
    for (std::size_t at = 0; (at = text.find(name, at)) != std::string::npos; at += name.size()) {
        if (!isPartOfAName(text, at + name.size()) && (at == 0 || !isPartOfAName(text, at - 1))) {
            text.replace(at, name.size(), next);
        }
    }
    return text;
}

bool collideAsksForCourt(const Script& own) {
    const std::vector<script::Token> tokens = own.language->tokenize(own.text);
    const auto name = std::ranges::find(tokens, "collide", &script::Token::text);
    const auto close = std::ranges::find(name, tokens.end(), ")", &script::Token::text);
    return std::ranges::count(name, close, ",", &script::Token::text) == 2;
}

} // namespace

void writeConstantsOfCourt(Listing& code, const CureSite& site, const char* scale) {
    if (site.gravity != Vec2{}) {
        code.variable(fmt::format("gravity_x = court.gravity.x{}", scale));
        code.variable(
            fmt::format("gravity_y = {}court.gravity.y{}", site.game.yUp ? "-" : "", scale));
    }
    if (site.restitution != 1) {
        code.variable("restitution = court.restitution");
    }
}

Remedies withFall(FallHabit fall, Remedies remedies) {
    if (fall == FallHabit::Sound) {
        remedies.push_back({CureKind::AverageVelocity});
    }
    return remedies;
}

void writeFittedMove(Listing& code, const CureSite& site, FallHabit fall,
                     const Remedies& remedies) {
    if (site.gravity == Vec2{} || fall == FallHabit::MovesFirst ||
        includes(remedies, CureKind::AverageVelocity)) {
        writeMove(code, site, remedies);
    } else if (fall != FallHabit::PullsFirst) {
        writeMove(code, site, withFall(FallHabit::Sound, remedies));
    } else {
        for (const Axis axis : {Axis::X, Axis::Y}) {
            code.statement(
                fmt::format("ball.v{0} = ball.v{0} + {1}", nameOf(axis),
                            site.gainPerStep(axis, amountOf(remedies, CureKind::Substeps, 1))));
        }
        CureSite weightless = site;
        weightless.gravity = {};
        writeMove(code, weightless, remedies);
    }
}

void writeFittedBricks(Listing& code, const CureSite& site, BrickHabit habit,
                       const Remedies& remedies) {
    writeBricksInGameNumbers(code, site);
    if (replacesTheBounce(site, remedies)) {
        writeBetterBrickTest(code, site, remedies);
        return;
    }
    if (habit < BrickHabit::TakesLeastOverlap) {
        writeNegatingBrickTest(code, site, habit, remedies);
        return;
    }
    CureSite own = site;
    own.atBrick->sideByOverlap = habit == BrickHabit::TakesLeastOverlap;
    Remedies usual = remedies;
    usual.push_back({habit == BrickHabit::Sound                   ? CureKind::NearestBrick
                     : habit == BrickHabit::TestsEachNearestPoint ? CureKind::WholeBall
                                                                  : CureKind::WhichSide});
    writeBetterBrickTest(code, own, usual);
}

// Its lines hold in any units and with y either way up, so they run on the Lab's own balls.
void writeFittedCollide(Listing& code, CureSite site, PairHabit habit, const Remedies& remedies) {
    site.game.ballAnchor = Anchor::Center;
    writeCollide(code, site, remedies, [&] {
        if (habit == PairHabit::Sound || habit == PairHabit::AlwaysBounces) {
            writeImpulse(code, site, habit == PairHabit::Sound ? "closing > 0" : "square > 0");
            return;
        }
        code.openIf("sqrt(dx * dx + dy * dy) < a.radius + b.radius");
        code.statement(habit == PairHabit::SwapsVelocities
                           ? "a.vx, a.vy, b.vx, b.vy = b.vx, b.vy, a.vx, a.vy"
                           : "a.vx, a.vy, b.vx, b.vy = -a.vx, -a.vy, -b.vx, -b.vy");
        code.close();
    });
}

std::string unusedName(const Script& own, std::string name) {
    while (own.text.find(name) != std::string::npos) {
        name += '_';
    }
    return name;
}

void writeCourtWithFewerBricks(Listing& code, const CureSite& site, const Remedies& remedies) {
    code.emptyList("tested");
    if (!replacesTheBounce(site, remedies)) {
        code.variable("wanted = True");
        code.openLoopOver("brick", "court.obstacles");
        code.variable("dx = x + vx * dt - brick.x");
        code.variable("dy = y + vy * dt - brick.y");
        code.openIf(
            includes(remedies, CureKind::DirectionCheck)
                ? fmt::format("wanted and d{0} * v{0} < 0 and not brick.gone", nameOf(site.axis))
                : "wanted and not brick.gone");
        code.append("tested", "brick");
        if (includes(remedies, CureKind::OneBrick)) {
            code.statement(fmt::format("wanted = not ({})", ballBoxTest));
        }
        code.close();
        code.close();
    }
    code.variable(
        "shown = " +
        code.record(
            "width = court.width, height = court.height, left = court.left, right = court.right, "
            "top = court.top, bottom = court.bottom, gravity = court.gravity, "
            "restitution = court.restitution, obstacles = tested"));
}

void writeOwnBricks(Listing& code, const CureSite& site, const Remedies& remedies) {
    if (replacesTheBounce(site, remedies)) {
        openLoopOverNearBricks(code, "ball");
        code.append("bricks", "o");
        code.close();
        code.close();
        writeBetterBrickTest(code, site, remedies);
    }
}

// The Lab does not call a `collide` that the script names twice, so its own gets another name.
std::string scriptAroundCollide(const Script& own, const CureSite& site, const Remedies& remedies) {
    const std::string ownCollide = unusedName(own, "own_collide");
    Listing code(listedAs(*own.language));
    code.comment("The cure, around your own code for two balls: " + nameOf(remedies) + ".");
    writeCollide(code, site, remedies, [&] {
        code.statement(
            fmt::format("{}(a, b{})", ownCollide, collideAsksForCourt(own) ? ", court" : ""));
    });
    return withNameChanged(own.text, "collide", ownCollide) + "\n\n" + code.text();
}

} // namespace ponglab
