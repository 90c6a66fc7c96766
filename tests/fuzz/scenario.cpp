#include "tests/fuzz/exercise.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    try {
        ponglab::fuzz::exercise(ponglab::readScenario({data, size}, "fuzz.toml"));
    } catch (const ponglab::InputError&) {
        return 0;
    }
    return 0;
}
