// Random legal settings, the ends of their ranges included.
#pragma once

#include "core/parameters/input_error.h"
#include "tests/support/scenes.h"

namespace ponglab::test {

inline double someNumber(Dice& dice, const Range& range, bool whole) {
    const int how = dice.below(12);
    const double number = how == 0   ? range.min
                          : how == 1 ? range.max
                                     : dice.real(range.sliderMin, range.sliderMax);
    return whole ? std::round(number) : number;
}

inline Value someValue(Dice& dice, const Scene& scene, const Parameter& parameter) {
    const Vec2 court = scene.parameters.court.size;
    switch (parameter.access.kind) {
    case Kind::Switch: return dice.below(2) == 0;
    case Kind::Choice:
        return std::string(
            parameter.access.choices[dice.below(parameter.access.choices.size())].id);
    case Kind::Number:
    case Kind::Whole:
        return someNumber(dice, parameter.range, parameter.access.kind == Kind::Whole);
    default:
        return parameter.key == "position" ? Vec2{dice.real(0, court.x), dice.real(0, court.y)}
                                           : Vec2{someNumber(dice, parameter.range, false),
                                                  someNumber(dice, parameter.range, false)};
    }
}

inline Scene someScene(Dice& dice) {
    const std::vector<std::string> ids = presetIds();
    Scene scene = preset(ids[dice.below(ids.size())]);
    for (int change = dice.below(30); change > 0; --change) {
        const std::vector<Setting> settings = allSettings(scene);
        const Setting& setting = settings[dice.below(settings.size())];
        try {
            if (dice.below(15) == 0) {
                applyEdit(scene, {dice.below(2) == 0 ? "ball" : "paddle", {}, EditKind::Add});
            } else if (setting.parameter->role != Role::Memory &&
                       !setting.key().starts_with("match.")) {
                applyEdit(scene, {setting.key(), someValue(dice, scene, *setting.parameter)});
            }
        } catch (const InputError&) {
            continue; // not a legal setting
        }
    }
    scene.parameters.match = {};
    return scene;
}

inline void useMethod(Scene& scene, const Ref<Method>& method) {
    scene.parameters.collision.method = method;
    for (PaddleSettings& paddle : scene.parameters.paddles) {
        paddle.method.reset();
    }
}

inline void stirPlayers(Scene& scene, Dice& dice) {
    if (!scene.state.paddles.empty() && dice.below(10) == 0) {
        scene.state.paddles[dice.below(scene.state.paddles.size())].input.move = dice.below(3) - 1;
    }
}

// A ball that is aimed at a gap of about its own width, between a paddle's end and a wall.
inline Scene wedgeScene(Dice& dice) {
    Scene scene = rightPaddle({"serve.delay=0"});
    CollisionRules& rules = scene.parameters.collision;
    rules.response = dice.any<Response>();
    rules.steepestAngle = dice.below(3) == 0 ? 90 : dice.real(10, 90);
    const double radius = dice.real(2, 30);
    scene.parameters.balls[0] = {radius,
                                 dice.below(4) == 0 ? BallShape::Square : BallShape::Circle};
    const double narrowerBy = dice.below(8) == 0 ? 0 : radius * std::pow(10, dice.real(-8, 0));
    scene.state.paddles[0].position.y =
        48 + 2 * radius - (dice.below(4) == 0 ? -1 : 1) * narrowerBy;
    scene.state.balls[0].position = {752 - dice.real(2, 4) * radius, radius * dice.real(1, 2)};
    launch(scene, 0, turned({1, 0}, {0, 1}, dice.real(-60, 60)) * dice.real(200, 3000));
    return scene;
}

} // namespace ponglab::test
