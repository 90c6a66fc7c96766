// The list of controllers.
#pragma once

#include "core/ai/sight.h"
#include "core/model/catalog.h"

#include <span>

namespace ponglab {

// A controller decides how one paddle moves in one tick. Its file is controllers/<id>.cpp.
struct Controller {
    Choice choice;
    Decision (*decide)(const Sight&);
    std::string_view settings; // the keys under [[paddle]] that it reads
    double usualSpeed = 400;
};

std::span<const Controller> controllers();

inline const Controller& controllerFor(ControllerId id) {
    return controllers()[static_cast<int>(id)];
}

inline double speedOf(const PaddleSettings& paddle) {
    return paddle.speed.value_or(controllerFor(paddle.controller).usualSpeed);
}

// Asks a paddle's controller for this tick's move. Changes only that paddle's mind.
Decision decide(Scene& scene, int paddle, Trace* trace);

} // namespace ponglab
