// The command after `--`, for as long as one of ponglab's commands needs it.
#pragma once

#include "app/commands/commands.h"
#include "core/timeline/scenario.h"
#include "widgets/program/running_program.h"

namespace ponglab {

class GivenProgram {
public:
    // Starts the command, if there is one, and makes it the scenario's method. Throws InputError if
    // it cannot be started, or fails before its first answer.
    GivenProgram(const Invocation& invocation, Scenario& scenario);
    // Shows the program's own output on standard error, and ends it.
    ~GivenProgram();
    GivenProgram(const GivenProgram&) = delete;
    GivenProgram& operator=(const GivenProgram&) = delete;

    explicit operator bool() const { return program_ != nullptr; }

    // "python3 pong.py: It crashed", if it is no longer running.
    std::optional<std::string> failure() const;

    // Null if there is none.
    std::unique_ptr<RunningProgram> release() { return std::move(program_); }

private:
    void showOutput();

    std::unique_ptr<RunningProgram> program_;
};

} // namespace ponglab
