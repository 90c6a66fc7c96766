// For each of the five main overlays, a scene in which its idea decides the outcome. And for each
// common question, one that shows the bug.
#pragma once

#include "core/timeline/scenario.h"

#include <QString>

namespace ponglab {

struct Demonstration {
    struct Case {
        QString name;
        std::vector<std::string> assignments;
        QString outcome;          // true until the user changes something
        std::string_view overlay; // if not the demonstration's own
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
    std::string scene;
    std::optional<double> playback; // with none, it all happens in one tick and stands still
    std::vector<Slider> sliders;
    std::vector<Case> cases;

    // A question is played for so many ticks, and then goes back to the one that answers it.
    Tick length = 0;
    bool (*arisesIn)(const Parameters&) = nullptr;

    QString onceChanged; // in place of all the words, if they are true only of its own settings

    bool isQuestion() const { return length > 0; }
};

// Null for the other overlays.
const Demonstration* demonstrationOf(std::string_view overlay);

std::span<const Demonstration> commonQuestions();

Scenario scenarioOf(const Demonstration& demonstration, int which);

} // namespace ponglab
