// The order in which the parameter panel lists the settings: what a demonstration needs comes
// first.
#pragma once

#include "core/parameters/parameter.h"

#include <QString>

namespace ponglab {

struct Section {
    QString title;
    std::vector<Setting> settings;
    std::string removes;          // the ball or paddle that the section can take away: "ball.1"
    std::optional<Scope> chooses; // it shows one ball or obstacle at a time, at first number 0
};

// With more, they share one section, as obstacles always do.
inline constexpr int mostListedBalls = 8;

// Every setting that has a control is in exactly one section.
std::vector<Section> sectionsOf(const Scene& scene);

// "Right paddle: deadzone", "Serve: speed" or "Tick rate".
QString plainNameOf(const Setting& setting, const Scene& scene);

// A scripted method does its own bouncing, so the choice of a response means nothing under it.
bool isIgnoredResponse(const Setting& setting, const Scene& scene);

} // namespace ponglab
