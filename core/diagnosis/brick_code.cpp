#include "core/diagnosis/brick_code.h"

#include "core/explain/words.h"

namespace ponglab {
namespace {

BrickSite bricksAt(const CureSite& site) {
    return site.atBrick.value_or(BrickSite{});
}

void writeCountOfHit(Listing& code, const std::string& onHit) {
    onHit.empty() ? code.comment(translated("The brick is hit. Count that here."))
                  : code.statement(onHit);
}

void writeWayOutOfBrick(Listing& code, const CureSite& site, Axis axis) {
    const char* letter = nameOf(axis);
    code.variable("way = 1");
    code.openIf(fmt::format("d{} < 0", letter));
    code.statement("way = -1");
    code.close();
    code.statement(fmt::format("ball.{0} = ball.{0} + way * depth_{0}", letter));
    code.openIf(fmt::format("way * ball.v{} < 0", letter));
    code.statement(fmt::format("ball.v{0} = -{1}ball.v{0}", letter, site.keptShare()));
    code.close();
}

// From here on, dx and dy run along the brick's own sides.
void writeTurnIntoBrick(Listing& code) {
    code.allowTrigonometry();
    code.variable("c = cos(brick.angle * 3.141592653589793 / 180)");
    code.variable("s = sin(brick.angle * 3.141592653589793 / 180)");
    code.variable("along = dx * c + dy * s");
    code.statement("dy = dy * c - dx * s");
    code.statement("dx = along");
}

// (nx, ny) points from the box to the ball's center, which is `distance` away.
void writeNormalOfBox(Listing& code, const char* lessRadius) {
    code.variable(fmt::format("gap_x = abs(dx) - brick.width / 2{}", lessRadius));
    code.variable(fmt::format("gap_y = abs(dy) - brick.height / 2{}", lessRadius));
    code.variable("nx = max(gap_x, 0)");
    code.variable("ny = max(gap_y, 0)");
    code.variable("distance = sqrt(nx * nx + ny * ny)");
    code.openIf("distance > 0");
    code.statement("nx = nx / distance");
    code.statement("ny = ny / distance");
    code.otherwiseIf("gap_x > gap_y");
    code.statement("nx = 1");
    code.statement("distance = gap_x");
    code.otherwise();
    code.statement("ny = 1");
    code.statement("distance = gap_y");
    code.close();
    for (const char axis : {'x', 'y'}) {
        code.openIf(fmt::format("d{} < 0", axis));
        code.statement(fmt::format("n{0} = -n{0}", axis));
        code.close();
    }
}

// A circle is a box with no size that is grown by its radius.
void writeDepthAndNormal(Listing& code, const CureSite& site) {
    const BrickSite bricks = bricksAt(site);
    writeBrickOffsets(code, site);
    if (bricks.anyTurned) {
        writeTurnIntoBrick(code);
    }
    const char* radius = bricks.anyRound ? " + brick.radius" : "";
    writeNormalOfBox(code, radius);
    if (bricks.anyTurned) {
        code.statement("along = nx * c - ny * s");
        code.statement("ny = nx * s + ny * c");
        code.statement("nx = along");
    }
    code.variable(fmt::format("depth = ball.radius{} - distance", radius));
}

// As the code calls them.
struct WayOut {
    const char* depth;
    const char* normal; // without its x or y
};

void writeWayOutAlong(Listing& code, const CureSite& site, const Remedies& all, WayOut way,
                      const std::string& onHit) {
    for (const char axis : {'x', 'y'}) {
        code.statement(
            fmt::format("ball.{0} = ball.{0} + {1}{0} * {2}", axis, way.normal, way.depth));
    }
    code.variable(fmt::format("closing = -(ball.vx * {0}x + ball.vy * {0}y)", way.normal));
    code.openIf("closing > 0");
    std::string change = fmt::format("{} * closing", site.bounceFactor());
    if (includes(all, CureKind::AverageVelocity) && site.gravity != Vec2{}) {
        code.comment(translated("It leaves at the speed that it had at the surface."));
        code.variable(fmt::format("pull = -(gravity_x * {0}x + gravity_y * {0}y)", way.normal));
        code.variable(
            fmt::format("speed = sqrt(max(0, closing * closing - 2 * pull * {}))", way.depth));
        change = fmt::format("(closing + {}speed)", site.keptShare());
    }
    for (const char axis : {'x', 'y'}) {
        code.statement(
            fmt::format("ball.v{0} = ball.v{0} + {1} * {2}{0}", axis, change, way.normal));
    }
    writeCountOfHit(code, onHit);
    code.close();
}

void writeWhatABrickIs(Listing& code, const CureSite& site) {
    const BrickSite bricks = bricksAt(site);
    code.comment(translated(bricks.anchor == Anchor::Corner
                                ? "brick.x and brick.y are its corner."
                                : "brick.x and brick.y are its center."));
    if (bricks.anyRound) {
        code.comment(
            translated("A box's radius is 0. A circle's width and height are its diameter."));
    }
}

void writeOneBrick(Listing& code, const CureSite& site) {
    code.comment(translated("Leave your loop over the bricks after the first bounce."));
    code.openLoopOver("brick", "bricks");
    code.comment(translated("Your own test goes here, and sets hit."));
    code.openIf("hit");
    code.comment(translated("Your own bounce goes here, such as:"));
    writeTurn(code, site);
    code.statement("break");
    code.close();
    code.close();
}

} // namespace

void writeBrickOffsets(Listing& code, const CureSite& site) {
    for (const Axis axis : {Axis::X, Axis::Y}) {
        const char* half = axis == Axis::X ? " - brick.width / 2" : " - brick.height / 2";
        code.variable(fmt::format("d{0} = ball.{0}{1} - brick.{0}{2}", nameOf(axis),
                                  plus(site.game.toBallCenter()[axis]),
                                  bricksAt(site).anchor == Anchor::Corner ? half : ""));
    }
}

void writeBrickDirectionCheck(Listing& code, const CureSite& site) {
    writeBrickOffsets(code, site);
    code.statement(fmt::format("hit = hit and d{0} * ball.v{0} < 0", nameOf(site.axis)));
}

// A depth divided by the speed on its axis is the time since the ball came in on that axis. The
// side that it crossed last is the one that it hit.
void writeWhichSide(Listing& code, const CureSite& site, const std::string& onHit) {
    writeBrickOffsets(code, site);
    code.variable("depth_x = brick.width / 2 + ball.radius - abs(dx)");
    code.variable("depth_y = brick.height / 2 + ball.radius - abs(dy)");
    code.openIf("depth_x > 0.001 and depth_y > 0.001");
    code.openIf(bricksAt(site).sideByOverlap
                    ? "depth_x <= depth_y"
                    : "dx * ball.vx < 0 and (dy * ball.vy >= 0 or depth_x * abs(ball.vy) < depth_y "
                      "* abs(ball.vx))");
    writeWayOutOfBrick(code, site, Axis::X);
    code.otherwise();
    writeWayOutOfBrick(code, site, Axis::Y);
    code.close();
    writeCountOfHit(code, onHit);
    code.close();
}

void writeNearestPoint(Listing& code, const CureSite& site, const Remedies& all,
                       const std::string& onHit) {
    writeDepthAndNormal(code, site);
    code.openIf("depth >= 0");
    writeWayOutAlong(code, site, all, {"depth", "n"}, onHit);
    code.close();
}

// The corners that are buried in a seam are never nearer than the face beside them.
void writeNearestBrick(Listing& code, const CureSite& site, const Remedies& all,
                       const std::string& onHit) {
    for (const char* start : {"nearest = False", "deepest = 0", "out_x = 0", "out_y = 0"}) {
        code.variable(start);
    }
    code.openLoopOver("brick", "bricks");
    writeDepthAndNormal(code, site);
    code.openIf("depth > deepest");
    for (const char* kept : {"nearest = brick", "deepest = depth", "out_x = nx", "out_y = ny"}) {
        code.statement(kept);
    }
    code.close();
    code.close();
    code.openIf("deepest > 0");
    writeWayOutAlong(code, site, all, {"deepest", "out_"}, onHit);
    code.close();
}

bool writeBrickRemedy(Listing& code, const CureSite& site, const Remedies& all, CureKind kind) {
    switch (kind) {
    case CureKind::DirectionCheck:
        code.comment(translated("Between your test for a brick, which sets hit, and your bounce."));
        writeWhatABrickIs(code, site);
        writeBrickDirectionCheck(code, site);
        return true;
    case CureKind::OneBrick: writeOneBrick(code, site); return true;
    case CureKind::WhichSide:
        code.comment(translated("In place of your test and your bounce, for each brick."));
        code.comment(translated("The ball is put out by the side that it hit, and turns there."));
        writeWhatABrickIs(code, site);
        writeWhichSide(code, site, "");
        return true;
    case CureKind::WholeBall:
        code.comment(translated("In place of your test and your bounce, for each brick."));
        code.comment(
            translated("It measures from the brick's nearest point to the ball's center."));
        writeWhatABrickIs(code, site);
        writeNearestPoint(code, site, all, "");
        return true;
    case CureKind::NearestBrick:
        code.comment(translated("In place of your whole loop over the bricks."));
        code.comment(
            translated("It finds the brick that the ball is deepest in, and bounces off that."));
        writeWhatABrickIs(code, site);
        writeNearestBrick(code, site, all, "");
        return true;
    default: return false;
    }
}

} // namespace ponglab
