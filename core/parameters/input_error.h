// Something wrong in what a person typed or saved, with a message fit to show them.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace ponglab {

struct InputError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Runs an action, and puts "place: " before the message of any InputError that it throws.
template <typename Action>
decltype(auto) blaming(std::string_view place, Action action) {
    try {
        return action();
    } catch (const InputError& error) {
        throw InputError(std::string(place) + ": " + error.what());
    }
}

// `unknown method "swpt"; did you mean "swept"? Allowed: swept, ...`
InputError unknownName(std::string_view what, std::string_view name,
                       const std::vector<std::string>& allowed);

// The position of a name among the allowed ones, in any letter case. Throws unknownName.
int findName(std::string_view what, std::string_view name, const std::vector<std::string>& allowed);

} // namespace ponglab
