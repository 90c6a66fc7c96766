#include "core/diagnosis/pair_code.h"

#include "core/explain/words.h"

namespace ponglab {
namespace {

// Each gets a share of `push` that is in proportion to the other's mass.
void writeEqualAndOpposite(Listing& code, const char* prefix) {
    for (const char axis : {'x', 'y'}) {
        code.statement(fmt::format("a.{0}{1} = a.{0}{1} + d{1} * push * b.mass", prefix, axis));
        code.statement(fmt::format("b.{0}{1} = b.{0}{1} - d{1} * push * a.mass", prefix, axis));
    }
}

} // namespace

void writePairOffsets(Listing& code, const CureSite& site) {
    for (const char axis : {'x', 'y'}) {
        code.variable(fmt::format(fmt::runtime(site.game.ballAnchor == Anchor::Corner
                                                   ? "d{0} = a.{0} + a.radius - b.{0} - b.radius"
                                                   : "d{0} = a.{0} - b.{0}"),
                                  axis));
    }
}

void writePairDirectionCheck(Listing& code) {
    code.statement("hit = hit and dx * (a.vx - b.vx) + dy * (a.vy - b.vy) < 0");
}

void writeSeparation(Listing& code) {
    code.variable("distance = sqrt(dx * dx + dy * dy)");
    code.variable("depth = a.radius + b.radius - distance");
    code.openIf("depth > 0 and distance > 0");
    code.variable("push = depth / distance / (a.mass + b.mass)");
    writeEqualAndOpposite(code, "");
    code.close();
}

void writeImpulse(Listing& code, const CureSite& site, const std::string& when) {
    code.variable("square = dx * dx + dy * dy");
    code.variable("reach = a.radius + b.radius");
    code.variable("closing = dx * (b.vx - a.vx) + dy * (b.vy - a.vy)");
    code.openIf("square < reach * reach and " + when);
    code.variable(
        fmt::format("push = {} * closing / square / (a.mass + b.mass)", site.bounceFactor()));
    writeEqualAndOpposite(code, "v");
    code.close();
}

bool writePairRemedy(Listing& code, const CureSite& site, CureKind kind) {
    switch (kind) {
    case CureKind::DirectionCheck:
        code.comment(
            translated("Between your test of two balls, which sets hit, and their bounce."));
        code.comment(translated("Balls that are already parting must not be bounced again."));
        writePairOffsets(code, site);
        writePairDirectionCheck(code);
        return true;
    case CureKind::Separate:
        code.comment(translated("Right after the two balls have bounced. It ends their overlap."));
        code.comment(translated("The lighter ball gives way more. If yours have no mass, use 1."));
        writePairOffsets(code, site);
        writeSeparation(code);
        return true;
    case CureKind::Impulse:
        code.comment(translated("In place of your test and your bounce, for each pair of balls."));
        writePairOffsets(code, site);
        writeImpulse(code, site);
        return true;
    default: return false;
    }
}

} // namespace ponglab
