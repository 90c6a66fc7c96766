#include "core/parameters/shared_rows.h"

#include "core/parameters/access.h"

namespace ponglab {

Parameter directionCheckRow(std::string_view key, Applies applies) {
    return {key,
            "Direction check",
            "Bounce only while the ball is heading into the surface.",
            field(&Patches::directionCheck),
            {},
            "",
            applies};
}

Parameter snapRow(std::string_view key, Applies applies) {
    return {key,
            "Snap",
            "After a bounce, put the ball just against the paddle or wall.",
            field(&Patches::snap),
            {},
            "",
            applies};
}

Parameter nudgeRow(std::string_view key, Applies applies) {
    return {key,
            "Nudge",
            "How far the ball is shifted along the normal after a paddle hit. 0 is off.",
            field(&Patches::nudge),
            {0, 500, 0, 50},
            "px",
            applies};
}

Parameter substepsRow(std::string_view key, Applies applies) {
    return {key,
            "Substeps",
            "How many times a tick the method moves and tests. 1 is off.",
            field(&Patches::substeps),
            {1, 64, 1, 16},
            "",
            applies};
}

bool ballsMeet(const Scene& scene, int /*item*/, std::string_view /*key*/) {
    return scene.parameters.collision.betweenBalls;
}

Parameter memoryRow(std::string_view key, std::string_view help, Access access, Range range) {
    return {.key = key,
            .help = help,
            .access = std::move(access),
            .range = range,
            .role = Role::Memory};
}

std::vector<Choice> sideChoices() {
    return {{"left", "Left"}, {"right", "Right"}, {"top", "Top"}, {"bottom", "Bottom"}};
}

std::vector<Choice> speedUpChoices() {
    return {{"none", "None"},
            {"hits", "Every few hits"},
            {"time", "With time"},
            {"arcade", "On two hits (1972)"},
            {"multiply", "Times a factor at each hit"}};
}

} // namespace ponglab
