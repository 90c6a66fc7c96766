#include "core/ai/catalog.h"

#include "core/ai/sight.h"

namespace ponglab {

Decision decidePlayer(const Sight& sight);
Decision decideGlued(const Sight& sight);
Decision decideChase(const Sight& sight);
Decision decideRandomOffset(const Sight& sight);
Decision decideFutureBall(const Sight& sight);
Decision decideFakeBall(const Sight& sight);
Decision decideIntercept(const Sight& sight);
Decision decideRival(const Sight& sight);

std::span<const Controller> builtInControllers() {
    constexpr bool human = true;
    static const std::array rows{
        Controller{{"player", "Player", "Keys, the mouse, a gamepad or a finger.", "speed"},
                   decidePlayer,
                   400,
                   human},
        Controller{{"glued", "Glued", "Takes the ball's coordinate, with no speed limit."},
                   decideGlued},
        Controller{{"chase", "Chase", "Moves toward the ball while it is outside a deadzone.",
                    "speed deadzone speed_spread aim_spread clamp_step"},
                   decideChase,
                   250},
        Controller{{"random-offset", "Random offset", "Chases the ball plus a random offset.",
                    "speed deadzone offset_range"},
                   decideRandomOffset,
                   250},
        Controller{{"future-ball", "Future ball",
                    "Races a copy of the ball ahead, and waits where it lands.",
                    "speed future_steps settle_distance wobble miss_chance reads_spin"},
                   decideFutureBall},
        Controller{{"fake-ball", "Fake ball", "Chases an unseen ball of another speed.",
                    "speed deadzone fake_speed fake_reset fake_bounces reads_spin"},
                   decideFakeBall},
        Controller{{"intercept", "Intercept", "Works out the arrival in closed form.",
                    "speed reaction_time aim_error reads_spin"},
                   decideIntercept},
        Controller{{"rival", "Rival",
                    "The opponent in Play: it reacts, guesses and aims as a person does.",
                    "speed level reads_spin smash_chance"},
                   decideRival},
    };
    return rows;
}

const Ref<Controller>& humanController() {
    static const Ref<Controller> player = builtIn(builtInControllers()[0]);
    return player;
}

const Ref<Controller>& unbeatableController() {
    static const Ref<Controller> glued = builtIn(builtInControllers()[1]);
    return glued;
}

} // namespace ponglab
