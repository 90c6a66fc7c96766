// Each line is a --set on the lab preset.
#include "core/files/presets.h"
#include "tests/fuzz/exercise.h"

#include <sstream>

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace ponglab;
    static const Scenario preset = loadPreset("lab");
    Scenario scenario = preset;
    std::istringstream lines({data, size});
    for (std::string line; std::getline(lines, line);) {
        try {
            applyEdit(scenario.start, parseAssignment(scenario.start, line));
        } catch (const InputError&) {
            continue;
        }
    }
    fuzz::exercise(scenario);
    return 0;
}
