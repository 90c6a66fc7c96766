// The families of shots that `check` fires. docs/check.md describes each.
#pragma once

#include "core/study/rehearsal.h"

#include <span>

namespace ponglab {

inline constexpr double usualMaxSpeed = 10'000;

// Where shots are fired.
struct Venue {
    const Scene& ground;
    double maxSpeed = usualMaxSpeed;
    std::optional<Vec2> pixelGrid; // see whole_pixels.h
    Inventory inventory;           // of the scene that the ground comes from
};

class Aimer;

struct Family {
    Choice name;
    // A random shot that is likely to belong. Nothing, if the court lacks what it needs.
    std::optional<CheckShot> (*propose)(Aimer&);
    bool (*admits)(const Venue&, const CheckShot&, const Rehearsal&);
    bool (*isCalledFor)(const Inventory&) = nullptr; // null: in every scene
};

// Those of Pong.
std::span<const Family> shotFamilies();

// From easy to hard.
std::span<const Family* const> allFamilies();

// Those that a scene gets unless others are asked for.
std::vector<const Family*> familiesFor(const Inventory& inventory);

bool belongsTo(const Family& family, const Venue& venue, const CheckShot& shot,
               Rehearser& rehearser);

// A family's shot of some number: a pure function of the arguments. Nothing, if the court has no
// room for it.
std::optional<CheckShot> shotOf(const Family& family, const Venue& venue, std::uint32_t seed,
                                int number, Rehearser& rehearser);

} // namespace ponglab
