#include "core/arcade/ladder.h"

#include "core/files/presets.h"

namespace ponglab {

std::span<const Rival> ladder() {
    static const std::vector<Rival> rivals{
        {"dozy",
         "Dozy",
         "Moves only when it really must.",
         {"serve.speed=290", "speed_up.amount=8", "speed_up.cap=480", "paddle.1.response=mirror",
          "paddle.1.controller=chase", "paddle.1.speed=540", "paddle.1.deadzone=60"},
         "Dozy chases the ball, but rests while the ball's height is inside its deadzone. That "
         "band is wider than its paddle.",
         "To beat it, send the ball anywhere but straight at it.",
         "deadzone",
         "paddle.1.deadzone",
         {"Beside it",
          "The ball stays inside the band, so Dozy rests while it slips past.",
          {"ball.0.velocity=400,33"}},
         {"Straight at it",
          "This ball comes to the paddle by itself.",
          {"ball.0.velocity=400,12"}}},
        {"mirage",
         "Mirage",
         "Gets there before the ball. Usually.",
         {"serve.speed=360", "paddle.1.controller=fake-ball", "paddle.1.speed=450",
          "paddle.1.deadzone=34", "paddle.1.fake_speed=1.5", "paddle.1.fake_reset=opponent-hit",
          "paddle.1.fake_bounces=false"},
         "Mirage trusts a fake ball, which leaves your paddle with the real one but flies faster. "
         "The fake ball knows nothing of walls.",
         "To beat it, bank the ball off a wall.",
         "fake-ball",
         "paddle.1.fake_bounces",
         {"Off a wall",
          "The fake ball flies on through the wall, and Mirage waits in the corner.",
          {"ball.0.velocity=400,-330"}},
         {"Direct", "The fake ball leads it to the right place.", {"ball.0.velocity=400,-120"}}},
        {"plod",
         "Plod",
         "Never takes its eye off the ball, and never hurries.",
         {"serve.speed=380", "paddle.1.controller=chase", "paddle.1.speed=220",
          "paddle.1.deadzone=6"},
         "Plod heads for where the ball is now, not for where it is going, and it is slow.",
         "To beat it, hit the ball with the end of your paddle, for a steep shot.",
         "reach",
         "paddle.1.speed",
         {"A steep ball",
          "The ball climbs faster than Plod can.",
          {"ball.0.position=56,560", "ball.0.velocity=480,-350", "paddle.1.position=760,540"}},
         {"A flat ball", "Plod keeps up with this one.", {"ball.0.velocity=480,140"}}},
        {"oracle",
         "Oracle",
         "Sees the future, and strolls there.",
         {"paddle.1.controller=future-ball", "paddle.1.speed=190", "paddle.1.future_steps=5",
          "paddle.1.miss_chance=0"},
         "Oracle races a copy of the ball ahead, and walks to where it lands. It is slow, and it "
         "never goes back to the middle.",
         "To beat it, aim for the corner that it is far from.",
         "future-ball",
         "paddle.1.speed",
         {"The far corner",
          "It knows just where to go, but the way is too long.",
          {"ball.0.velocity=560,200", "paddle.1.position=760,90"}},
         {"The near corner",
          "It has time to spare.",
          {"ball.0.velocity=560,-120", "paddle.1.position=760,90"}}},
        {"blink",
         "Blink",
         "Quick on its feet, and slow off the mark.",
         {"serve.speed=450", "paddle.1.controller=intercept", "paddle.1.speed=620",
          "paddle.1.reaction_time=0.9", "paddle.1.aim_error=56"},
         "Blink works out where the ball will arrive, spin and all. But it stands still for a "
         "long moment first.",
         "To beat it, smash, away from the middle.",
         "reach",
         "paddle.1.reaction_time",
         {"A smash", "The ball is past before Blink sets off.", {"ball.0.velocity=800,230"}},
         {"A plain hit", "The same shot, unsmashed, leaves it time.", {"ball.0.velocity=533,153"}}},
        {"ruler",
         "Ruler",
         "Thinks in straight lines.",
         {"serve.speed=420", "speed_up.amount=30", "paddle.1.controller=intercept",
          "paddle.1.reaction_time=0.2", "paddle.1.aim_error=57", "paddle.1.reads_spin=false"},
         "Ruler takes one look at the ball, and works out where a straight path would end. It "
         "cannot read spin.",
         "To beat it, keep your paddle moving as you hit.",
         "future-ball",
         "paddle.1.reads_spin",
         {"With spin",
          "The ball curves away from where Ruler waits.",
          {"ball.0.velocity=480,140", "ball.0.spin=-35"}},
         {"With none", "A straight ball ends near its target.", {"ball.0.velocity=480,140"}}},
        {"hammer",
         "Hammer",
         "Smashes everything.",
         {"serve.speed=470", "speed_up.amount=5", "paddle.1.level=hard", "paddle.1.speed=600",
          "paddle.1.smash_chance=1"},
         "Hammer guesses as a person does, and errs more at a fast ball. It smashes every return, "
         "and the ball keeps that speed.",
         "To beat it, do not smash back. Just get in the way, and it beats itself.",
         "future-ball",
         "ball_speed",
         {"As fast as a smash",
          "At this speed its guess is poor.",
          {"ball.0.velocity=900,-640", "seed=3"}},
         {"As slow as a serve",
          "At this speed its guess is good, and it smashes.",
          {"ball.0.velocity=383,-272", "seed=3"}}},
        {"ace",
         "Ace",
         "Reads spin, reacts at once, and knows when to smash.",
         {"serve.speed=480", "speed_up.amount=12", "paddle.1.level=expert", "paddle.1.speed=420",
          "paddle.1.smash_chance=0.15"},
         "Ace guesses well, and waits in the middle. But it is slower than you, so the corners "
         "are out of its reach once the ball is fast enough.",
         "To beat it, keep the rally going, and then smash into a corner.",
         "reach",
         "paddle.1.speed",
         {"Into a corner",
          "Ace sets off at once, and is still too late.",
          {"ball.0.velocity=1150,455"}},
         {"At its body", "Speed alone is not enough.", {"ball.0.velocity=1230,90"}}},
    };
    return rivals;
}

Scenario matchAgainst(const Rival& rival) {
    Scenario match{.title = std::string(rival.name), .start = loadPreset("spin").start};
    match.start.state.balls[0] = {.position = match.start.parameters.court.size / 2};
    for (const std::string& setting : rival.settings) {
        applyEdit(match.start, parseAssignment(match.start, setting));
    }
    return match;
}

Scenario rangeFor(const Rival& rival) {
    Scenario range = matchAgainst(rival);
    Scene& scene = range.start;
    scene.parameters.match.scoreLimit = 0;
    scene.state.balls[0].position.x = contactLine(scene, 0, scene.parameters.balls[0].radius);
    return range;
}

} // namespace ponglab
