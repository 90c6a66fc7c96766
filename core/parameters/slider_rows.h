// The sliders of a scene's own definitions, as settings like any other.
//
// A method's or response's is `slider.NAME`, and a controller's is `paddle.N.slider.NAME`.
// Definitions that use one name share its value once it is set.
#pragma once

#include "core/parameters/parameter.h"

namespace ponglab {

inline constexpr std::string_view sliderPrefix = "slider.";

std::vector<Setting> sliderSettings(const Scene& scene, Scope scope, int item);

} // namespace ponglab
