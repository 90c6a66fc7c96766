// Methods, responses and controllers are named definitions. Some are built in, and a scene can add
// its own. Code that uses one asks for its traits, and cannot tell which sort it has.
#pragma once

#include "core/geometry/vec2.h"
#include "core/model/catalog.h"

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace ponglab {

class Program;
class TickSource;
struct Contact;
struct Decision;
struct Flight;
struct Script;
struct Sight;

// A parameter that a definition brings with it.
struct Slider {
    std::string name;
    double usual = 0;
    double low = 0;
    double high = 1;
};

// A slider that someone has set.
struct SliderValue {
    std::string name;
    double value = 0;
};

using SliderValues = std::vector<SliderValue>;

inline double valueOf(const Slider& slider, const SliderValues& values) {
    const auto set = std::ranges::find(values, slider.name, &SliderValue::name);
    return set == values.end() ? slider.usual : std::clamp(set->value, slider.low, slider.high);
}

// Its function may throw CodeFailure.
struct Definition {
    std::string id; // in files and on the command line
    std::string label;
    std::string summary;
    std::string_view settings; // the keys that it reads under [collision] or [[paddle]]
    std::vector<Slider> sliders;
    std::shared_ptr<const Script> script; // if it is written as one

    Choice choice() const { return {id, label, summary}; }
};

// A method moves one ball through one tick.
struct Method : Definition {
    std::function<void(Flight&)> fly;
    bool exact = false;           // it needs no referee, and paddles yield rather than pinch
    bool takesPatches = false;    // the direction check, the snap, the nudge and substeps
    bool reportsContacts = false; // it calls bounce() for each
    bool usesCenterLine = false;
    std::string_view lesson; // the id of the one that teaches it

    std::shared_ptr<Program> program; // if it asks one

    // For balls that meet, in place of `fly`: all of them at once. Without it they pass through
    // each other.
    std::function<void(std::span<Flight>)> flyTogether;
};

// A response turns a contact into the outgoing velocity.
struct Response : Definition {
    std::function<Vec2(Flight&, const Contact&)> outgoing;
    int zones = 0;       // how many parts of the face to picture; 0 if the place does not matter
    bool smooth = false; // the direction varies smoothly, and the zones are only samples
    bool actsAtWalls = false;
};

// A controller decides how one paddle moves in one tick.
struct Controller : Definition {
    std::function<Decision(const Sight&)> decide;
    double usualSpeed = 400;
    bool human = false;
};

template <typename Sort>
using Ref = std::shared_ptr<const Sort>;

// A built-in definition lives for good, so nothing counts the references to it.
template <typename Sort>
Ref<Sort> builtIn(const Sort& definition) {
    return {Ref<Sort>{}, &definition};
}

template <typename Sort>
bool isBuiltIn(const Ref<Sort>& definition) {
    return definition.use_count() == 0;
}

// The built-in ones that other code relies on. The catalogs define them.
const Ref<Method>& exactMethod();
const Ref<Response>& mirrorResponse();
const Ref<Controller>& humanController();
const Ref<Controller>& unbeatableController();

// The source of ticks that works each one out. game/simulation.cpp defines it.
const Ref<TickSource>& simulation();

// Those that a scene has added.
struct OwnDefinitions {
    std::vector<Ref<Method>> methods;
    std::vector<Ref<Response>> responses;
    std::vector<Ref<Controller>> controllers;
    std::vector<Ref<Script>> scripts; // that some of those come from

    bool empty() const { return methods.empty() && responses.empty() && controllers.empty(); }
};

} // namespace ponglab
