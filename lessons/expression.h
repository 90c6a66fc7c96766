// The small language in which a lesson asks about facts: "faults.tunneled > 0 and
// start.ball.0.speed < 1500". All of it throws InputError with the expression's file and line.
#pragma once

#include "lessons/facts.h"

namespace ponglab {

Value evaluate(const LocatedText& expression, const Facts& facts);

// Nothing, if it asks about an event that did not happen.
std::optional<Value> evaluateIfAny(const LocatedText& expression, const Facts& facts);

// False, too, if it asks about an event that did not happen.
bool holds(const LocatedText& condition, const Facts& facts);

// Replaces each {{expression}} with its value. One that asks about an event that did not happen
// is an error, unless there is a text to put in its place.
std::string fillIn(const LocatedText& text, const Facts& facts,
                   std::optional<std::string_view> ifAbsent = {});

// With … in place of each {{expression}}.
std::string withoutNumbers(const std::string& text);

// For people to read.
std::string showValue(const Value& value);

// The place of an offset into a text that may run over several lines.
std::string placeWithin(const LocatedText& text, std::size_t offset);

// Like blaming(). Finding a line takes time, so it waits until there is something to blame.
template <typename Action>
decltype(auto) blamingWithin(const LocatedText& text, std::size_t offset, Action action) {
    try {
        return action();
    } catch (const InputError& error) {
        throw InputError(placeWithin(text, offset) + ": " + error.what());
    }
}

} // namespace ponglab
