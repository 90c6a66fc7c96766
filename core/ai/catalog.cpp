#include "core/ai/catalog.h"

namespace ponglab {

Decision decidePlayer(const Sight& sight);
Decision decideGlued(const Sight& sight);
Decision decideChase(const Sight& sight);
Decision decideRandomOffset(const Sight& sight);
Decision decideFutureBall(const Sight& sight);
Decision decideFakeBall(const Sight& sight);
Decision decideIntercept(const Sight& sight);
Decision decideRival(const Sight& sight);

std::span<const Controller> controllers() {
    static constexpr std::array rows{
        Controller{{"player", "Player", "Keys or the mouse."}, decidePlayer, "speed"},
        Controller{{"glued", "Glued", "Takes the ball's coordinate, with no speed limit."},
                   decideGlued,
                   ""},
        Controller{{"chase", "Chase", "Moves toward the ball while it is outside a deadzone."},
                   decideChase,
                   "speed deadzone speed_spread aim_spread",
                   250},
        Controller{{"random-offset", "Random offset", "Chases the ball plus a random offset."},
                   decideRandomOffset,
                   "speed deadzone offset_range",
                   250},
        Controller{{"future-ball", "Future ball",
                    "Races a copy of the ball ahead, and waits where it lands."},
                   decideFutureBall,
                   "speed future_steps settle_distance wobble miss_chance"},
        Controller{{"fake-ball", "Fake ball", "Chases an unseen ball of another speed."},
                   decideFakeBall,
                   "speed deadzone fake_speed fake_reset fake_bounces"},
        Controller{{"intercept", "Intercept", "Works out the arrival in closed form."},
                   decideIntercept,
                   "speed reaction_time aim_error"},
        Controller{{"rival", "Rival",
                    "The opponent in Play: it reacts, guesses and aims as a person does."},
                   decideRival,
                   "speed level"},
    };
    return rows;
}

Decision decide(Scene& scene, int paddle, Trace* trace) {
    Mind& mind = scene.state.paddles[paddle].mind;
    if (const int ball = scene.parameters.ballCount() > 1 ? mostUrgentBall(scene, paddle) : 0;
        ball != mind.ball) {
        mind.ball = ball;
        mind.news = News::FirstLook;
    }
    const PaddleSettings& settings = scene.parameters.paddles[paddle];
    Decision decision =
        controllerFor(settings.controller).decide({scene, paddle, mind, speedOf(settings), trace});
    decision.ball = mind.ball;
    mind.news = News::None;
    return decision;
}

} // namespace ponglab
