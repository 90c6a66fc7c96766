// What becomes of one shot at a paddle, an obstacle or another ball that stands still?
//
// The target is alone in a court with no walls and no gravity. The ball comes at a box from below,
// and at anything else from the left. Its center crosses the target's contact line `aim` px from
// the middle, a share `phase` of the way through tick 0. The shot is over when the ball is clear of
// the target and not coming back.
#pragma once

#include "core/model/trace.h"
#include "core/parameters/parameter.h"
#include "core/timeline/scenario.h"

#include <span>

namespace ponglab {

enum class ShotTarget : std::uint8_t { Paddle, Brick, Slanted, Bumper, Ball };

Choice nameOf(ShotTarget target);

// Those that a scene has. A paddle comes last.
std::vector<ShotTarget> targetsIn(const Parameters& parameters);

struct Shot {
    double speed = 0;
    double aim = 0;
    double angle = 0;
    double phase = 0.5;
    double tickRate = 0;
    double thickness = 0; // of a round target, its diameter
    double radius = 0;
    double substeps = 1;

    double length = 0; // of a paddle or a box
    BallShape shape = BallShape::Circle;
    CollisionRules rules;

    ShotTarget target = ShotTarget::Paddle;
    double turn = 0;      // of a box, in degrees
    int hits = 0;         // that an obstacle takes
    double massRatio = 1; // the other ball's mass over this one's

    bool isAtRoundTarget() const {
        return target == ShotTarget::Bumper || target == ShotTarget::Ball;
    }
};

// A number of the shot that can be an axis of the failure map.
struct ShotAxis {
    std::string_view id;
    std::string_view label;
    std::string_view unit;
    double Shot::* field;
    Range range; // the slider's part is the axis's usual span
    bool whole = false;
};

std::span<const ShotAxis> shotAxes();

// A head-on shot with a scene's ball and one of its paddles. Throws InputError if there is none.
Shot shotIn(const Scene& scene, int paddle);

// Likewise, at the scene's last paddle or its first other thing of that sort.
Shot shotIn(const Scene& scene, ShotTarget target);

// From harmless to severe. A shot with several faults is known by its worst.
enum class Verdict : std::uint8_t {
    Passed,
    Bounced,
    Missed,
    WrongNormal,
    Phantom,
    Stuck,
    Tunneled,
    WrongFlight,
    WrongReach,
    WrongBounce,
    Jumped,
    Error
};
inline constexpr int verdictCount = 12;

// Every map lists these. The rest are listed where some shot has them.
inline constexpr int commonVerdictCount = 7;

Choice nameOf(Verdict verdict);

// Of one tick.
Verdict verdictOf(const Trace& trace);

// The ball is clear of a paddle, and not coming back.
bool isClearOf(const Scene& scene, int paddle);

struct Judgment {
    Verdict verdict = Verdict::Passed;
    Tick tick = 0; // in which it came about
};

// Keeps its scene and its trace from shot to shot, so that their memory is used again.
class ShotRunner {
public:
    explicit ShotRunner(bool hearsMethod = true);

    const Scene& aim(const Shot& shot);
    Judgment judge(const Shot& shot);
    const State& stateAfter() const { return scene_.state; }

private:
    Scene scene_;
    Trace trace_{.keepsSteps = false};
};

// For the Lab: it opens on the tick of the judgment.
Scenario scenarioOf(const Shot& shot);

} // namespace ponglab
