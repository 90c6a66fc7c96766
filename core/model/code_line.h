// One line of a script, as it ran in one tick.
#pragma once

#include <string>
#include <vector>

namespace ponglab {

struct NamedValue {
    std::string name; // as the line spells it: "ball.x"
    std::string shown;
};

// One part of a condition, between its `and`s and `or`s.
struct ConditionPart {
    std::string text;
    std::string figures; // for a comparison, the same with numbers: "20 < 16"
    bool held = false;
};

struct CodeLine {
    std::string script;
    int line = 0;
    int lastLine = 0; // of a statement that runs over several
    std::string text;

    std::vector<NamedValue> read;     // before the line ran
    std::vector<ConditionPart> parts; // those that were tested
    std::vector<NamedValue> written;  // after it
    std::vector<std::string> printed;

    bool movedBall = false;
    bool turnedBall = false; // it changed the velocity
};

} // namespace ponglab
