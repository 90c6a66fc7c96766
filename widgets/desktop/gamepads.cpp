#include "widgets/platform/gamepads.h"

#define SDL_MAIN_HANDLED // or SDL would rename main() on Windows
#include <SDL.h>

#include <algorithm>

namespace ponglab {
namespace {

// The windows and the signals are Qt's, so SDL never has the focus.
bool startSdl() {
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    return SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

Gamepad stateOf(SDL_GameController* controller, int id) {
    const auto axis = [&](SDL_GameControllerAxis which) {
        return std::max(
            SDL_GameControllerGetAxis(controller, which) / double{SDL_JOYSTICK_AXIS_MAX}, -1.0);
    };
    const auto button = [&](SDL_GameControllerButton which) -> double {
        return SDL_GameControllerGetButton(controller, which);
    };
    return {id,
            {axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)},
            {button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT) - button(SDL_CONTROLLER_BUTTON_DPAD_LEFT),
             button(SDL_CONTROLLER_BUTTON_DPAD_DOWN) - button(SDL_CONTROLLER_BUTTON_DPAD_UP)},
            button(SDL_CONTROLLER_BUTTON_A) > 0,
            button(SDL_CONTROLLER_BUTTON_B) > 0,
            button(SDL_CONTROLLER_BUTTON_START) > 0};
}

} // namespace

std::vector<Gamepad> readGamepads() {
    static const bool started = startSdl();
    std::vector<Gamepad> pads;
    if (!started) {
        return pads;
    }
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_CONTROLLERDEVICEADDED) {
            SDL_GameControllerOpen(event.cdevice.which);
        } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
        }
    }
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
        if (SDL_GameController* controller = SDL_GameControllerFromInstanceID(id)) {
            pads.push_back(stateOf(controller, id));
        }
    }
    return pads;
}

} // namespace ponglab
