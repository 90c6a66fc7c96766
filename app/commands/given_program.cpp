#include "app/commands/given_program.h"

#include "core/parameters/input_error.h"

#include <cstdio>

namespace ponglab {
namespace {

constexpr Tick longestWaitForServe = 100'000;

} // namespace

GivenProgram::GivenProgram(const Invocation& invocation, Scenario& scenario) {
    if (invocation.command.isEmpty()) {
        return;
    }
    program_ = std::make_unique<RunningProgram>(Command{invocation.command});
    for (const Edit& edit : editsToUse(scenario.start, program_->method())) {
        applyEdit(scenario.start, edit);
    }
    // It stands in for the programs that a saved run had, too.
    std::erase_if(scenario.edits, [](const Edit& edit) { return edit.kind == EditKind::Connect; });

    // The first question is the run's own, so that the program hears nothing that it need not.
    Scene scene = openingScene(scenario);
    while (!program_->status().hasAnswered && !scene.state.error &&
           scene.state.tick < longestWaitForServe) {
        advance(scenario, scene);
    }
    if (const std::optional<std::string> why = failure(); why && !program_->status().hasAnswered) {
        showOutput();
        throw InputError(*why);
    }
    scenario =
        recordingOf(scenario, scenario.recordedTicks()); // the old checkpoints are of another run
}

GivenProgram::~GivenProgram() {
    if (program_) {
        showOutput();
    }
}

std::optional<std::string> GivenProgram::failure() const {
    const std::string why = program_ ? program_->status().failure : "";
    return why.empty() ? std::nullopt : std::optional{program_->method()->label + ": " + why};
}

// Not with fmt::print, which throws.
void GivenProgram::showOutput() {
    const ProgramOutput output = program_->takeOutput();
    std::fflush(stdout);
    if (output.dropped > 0) {
        std::fprintf(stderr, "ponglab: %zu earlier lines of the program's output are left out\n",
                     output.dropped);
    }
    for (const std::string& line : output.lines) {
        std::fprintf(stderr, "program| %s\n", line.c_str());
    }
}

} // namespace ponglab
