// The rows and choices that both the scene and a paddle have.
#pragma once

#include "core/parameters/parameter.h"

namespace ponglab {

using Applies = decltype(Parameter::applies);

Parameter directionCheckRow(std::string_view key, Applies applies);
Parameter snapRow(std::string_view key, Applies applies);
Parameter nudgeRow(std::string_view key, Applies applies);
Parameter substepsRow(std::string_view key, Applies applies);

bool ballsMeet(const Scene& scene, int item, std::string_view key);

// State that a saved moment needs in order to go on exactly.
Parameter memoryRow(std::string_view key, std::string_view help, Access access, Range range = {});

inline constexpr double maxCount = 1e9;
inline constexpr double maxUnsigned = 4'294'967'295;
inline constexpr double maxCourtSize = 10'000;

std::vector<Choice> sideChoices();
std::vector<Choice> speedUpChoices();

inline constexpr Range ballSpeeds{1, maxBallSpeed, 30, 20'000, true};

template <typename Test>
bool anyPaddle(const Scene& scene, Test test) {
    for (int paddle = 0; paddle < scene.parameters.paddleCount(); ++paddle) {
        if (test(paddle)) {
            return true;
        }
    }
    return false;
}

// The second part of the scene's table.
std::vector<Parameter> matchRows();

} // namespace ponglab
