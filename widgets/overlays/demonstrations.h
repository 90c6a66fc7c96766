// For each of the five main overlays, a scene in which its idea decides the outcome.
#pragma once

#include "core/timeline/scenario.h"

#include <QString>

namespace ponglab {

struct Demonstration {
    struct Case {
        QString name;
        std::vector<std::string> assignments;
        QString outcome; // true until the user changes something
    };
    struct Slider {
        std::string key;
        QString label; // if not the parameter's own

        bool operator==(const Slider&) const = default;
    };

    std::string_view overlay;
    QString title;
    QString idea;
    QString suggestion;
    std::string_view scene;
    std::optional<double> playback; // with none, it all happens in one tick and stands still
    std::vector<Slider> sliders;
    std::vector<Case> cases;
};

// Null for the other overlays.
const Demonstration* demonstrationOf(std::string_view overlay);

Scenario scenarioOf(const Demonstration& demonstration, int which);

} // namespace ponglab
