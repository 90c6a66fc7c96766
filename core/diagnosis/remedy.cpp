#include "core/diagnosis/remedy.h"

#include "core/explain/words.h"

#include <array>

namespace ponglab {

Choice nameOf(CureKind kind) {
    constexpr std::array<Choice, 15> names{{{"direction-check", "direction check"},
                                            {"snap", "snap"},
                                            {"substeps", "substeps"},
                                            {"speed-cap", "speed cap"},
                                            {"whole-ball", "test the whole ball"},
                                            {"push-out", "push out of the side that was hit"},
                                            {"mirror", "mirror at the ball's edge"},
                                            {"keep-fractions", "keep the fractions"},
                                            {"frame-time", "move by the frame's time"},
                                            {"one-brick", "one brick a step"},
                                            {"which-side", "find the side that was hit"},
                                            {"nearest-brick", "bounce off the nearest brick only"},
                                            {"separate", "move the balls apart"},
                                            {"impulse", "impulse along the line of centers"},
                                            {"average-velocity", "move by the average velocity"}}};
    return names[static_cast<int>(kind)];
}

std::string nameOf(const Remedies& remedies) {
    std::string name;
    for (const auto [kind, amount] : remedies) {
        const std::string part = kind == CureKind::Substeps ? phrase("{} substeps", amount)
                                 : kind == CureKind::SpeedCap
                                     ? phrase("speed cap of {} px/s", amount)
                                     : translated(nameOf(kind).label);
        name = name.empty() ? part : phrase("{} and {}", name, part);
    }
    return name;
}

} // namespace ponglab
