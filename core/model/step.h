// One step of a tick's working: a test, a response or a decision, with its operands and result.
//
// A step holds numbers and fixed patterns, never formatted text. In a pattern,
//     {v}      is the term named v, shown first as its symbol and then as its value;
//     {p.x}    is one component of a term; a name such as x_min has a subscript;
//     [a / b]  is a fraction, and √[a] a root;
//     a * b    is an ordinary product, set as "a b" in symbols and as "2 × 3" in numbers;
//     a · b    is only ever the dot product, and cross(a, b) the cross product.
//
// A name has one meaning in all steps, which explain/symbols.cpp gives.
#pragma once

#include "core/model/code_line.h"
#include "core/model/events.h"

#include <source_location>

namespace ponglab {

// What a term is, which also says how it can be pictured.
enum class Quantity : std::uint8_t { Number, Coordinate, Point, Displacement, Velocity, Direction };

struct Term {
    std::string_view name;
    Quantity quantity = Quantity::Number;
    Vec2 value;          // a number or coordinate is in x
    Vec2 origin;         // where a vector starts
    Axis axis = Axis::X; // of a coordinate

    bool isScalar() const {
        return quantity == Quantity::Number || quantity == Quantity::Coordinate;
    }
};

// Either `result = pattern`, or a condition that held or did not.
struct Formula {
    std::string_view result;
    std::string_view pattern;
    std::optional<bool> holds;
};

enum class Stage : std::uint8_t { Move, Test, Patch, Response, Decision };

// What marks a step out for a reader who asks when and why the ball bounced, or why an AI missed.
enum class StepRole : std::uint8_t { Working, TimeOfImpact, NewVelocity, Belief };

// The line of the algorithm that asked for a step to be written down.
using Where = std::source_location;

struct Step {
    Stage stage = Stage::Test;
    StepRole role = StepRole::Working;
    std::string_view title;
    Where where;
    int ball = nobody;
    std::optional<ColliderId> collider;
    std::vector<Term> terms;
    std::vector<Formula> formulas;
    std::vector<Shape> shapes;
    std::optional<bool> answer; // for a step whose title is a question
    std::string_view sentence;
    std::shared_ptr<const CodeLine> code; // for a line of a script; it holds the title

    Step& number(std::string_view name, double value);
    Step& coordinate(std::string_view name, Axis axis, double value);
    Step& point(std::string_view name, Vec2 value);
    Step& displacement(std::string_view name, Vec2 value, Vec2 origin);
    Step& velocity(std::string_view name, Vec2 value, Vec2 origin);
    Step& direction(std::string_view name, Vec2 value, Vec2 origin);
    Step& box(Box outline);
    Step& shape(Shape outline);
    Step& as(StepRole part);

    // Says how the term that was added last came about.
    Step& from(std::string_view pattern);
    Step& check(std::string_view pattern, bool holds);

    Step& say(std::string_view pattern);
    Step& conclude(bool yes, std::string_view ifYes, std::string_view ifNo);
};

} // namespace ponglab
