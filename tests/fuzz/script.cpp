#include "core/files/presets.h"
#include "core/game/tick.h"
#include "core/parameters/scripts.h"
#include "tests/fuzz/exercise.h"

using namespace ponglab;

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const Scenario lab = [] {
        Scenario scenario = loadPreset("lab");
        applyEdit(scenario.start, {"ball.0.position", Vec2{735, 290}}); // about to meet a paddle
        return scenario;
    }();
    Scenario scenario = lab;
    try {
        for (const Edit& edit :
             editsToUse(scenario.start, compileOrRefuse("fuzz.lua", {data, size}))) {
            applyEdit(scenario.start, edit);
        }
    } catch (const InputError&) {
        return 0;
    }
    fuzz::exercise(scenario);

    // Telling the lines must change nothing.
    Scene told = scenario.start;
    Scene untold = told;
    Trace trace;
    tick(told, &trace);
    tick(untold);
    if (told.state != untold.state) {
        std::abort();
    }
    return 0;
}
