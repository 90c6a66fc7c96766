// How can a plain chaser seem to think? Let it chase another ball.
//
// The fake ball is unseen, and flies at a multiple of the real ball's speed.
//   Slower, and reset only at a serve: it drifts until the AI errs as a tiring person would.
//   Faster, respawned at the opponent's hit and stopping at the paddle's line: it looks like
//   anticipation.
//
// Where it fails: the right factor depends on the court, and a fake ball that does not bounce
// leads the AI astray at the first wall.
#include "core/ai/steering.h"

namespace ponglab {
namespace {

bool respawns(const Sight& sight) {
    if (sight.startsAfresh() || sight.ball.waiting) {
        return true;
    }
    // Against a wall there is no opponent's hit to wait for.
    const bool alone = paddleOn(sight.scene.parameters, opposite(sight.settings.side)) == nobody;
    return sight.ai.fakeReset == FakeReset::OpponentHit &&
           sight.memory.lastEvent == (alone ? LastEvent::OwnHit : LastEvent::OtherHit);
}

Ghost flown(const Sight& sight, Ghost fake) {
    fake.velocity = withLength(fake.velocity, sight.ai.fakeFactor * length(sight.ball.velocity));
    double time = sight.tickLength;
    Box box = rallyBox(sight);
    if (!sight.ai.fakeBounces) {
        box.half[sight.along] = 1e9;
    }
    if (sight.ai.fakeReset == FakeReset::OpponentHit &&
        dot(fake.velocity, outward(sight.settings.side)) > 0) {
        const double toLine = (box.edge(sight.settings.side) - fake.position[sight.across()]) /
                              fake.velocity[sight.across()];
        if (toLine <= time) {
            time = std::max(toLine, 0.0);
            box.half[sight.across()] += 1; // it stops on the line, and must not turn there
        }
    }
    return time < 1e-12
               ? fake
               : bentBySpin(sight, flownWithin(box, fake, time), time * sight.ai.fakeFactor);
}

} // namespace

Decision decideFakeBall(const Sight& sight) {
    Ghost& fake = sight.memory.ghost;
    if (respawns(sight)) {
        fake = {sight.ball.position, sight.ball.velocity};
    }
    noteBlindSpot(sight);
    noteBelief(sight, fake.position, 0,
               "It aims at the fake ball, and never looks at the real one.");
    Decision decision = chaseTarget(sight, fake.position[sight.along], sight.speed);
    decision.ghostKind = GhostKind::Fake;
    decision.ghostFrom = fake.position;
    fake = flown(sight, fake);
    decision.ghostTo = fake.position;
    return decision;
}

} // namespace ponglab
