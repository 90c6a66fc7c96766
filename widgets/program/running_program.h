// A command, started, as a collision method. A thread of its own talks to the process.
//
//     RunningProgram program({{"python3", "pong.py"}});
//     for (const Edit& edit : editsToUse(scene, program.method())) { applyEdit(scene, edit); }
#pragma once

#include "core/program/method.h"
#include "widgets/program/child_process.h"

namespace ponglab {

struct ProgramStatus {
    bool hasAnswered = false;
    std::string failure; // why it is no longer running; empty while it is
};

// The latest lines from both of its streams.
struct ProgramOutput {
    std::deque<std::string> lines;
    std::size_t dropped = 0; // before those
};

class RunningProgram {
public:
    // It does not wait. If the command cannot be started, status() and the first tick say so.
    explicit RunningProgram(Command command);
    // Ends the process. The method lives on, with the answers that it has had.
    ~RunningProgram();
    RunningProgram(const RunningProgram&) = delete;
    RunningProgram& operator=(const RunningProgram&) = delete;

    const Command& command() const { return command_; }
    const Ref<Method>& method() const { return method_; }
    ProgramStatus status() const;
    ProgramOutput takeOutput();

    // From now on, a tick on the calling thread waits only briefly. If the answer is not there by
    // then, the tick fails as NotYetAnswered, and a Session runs it again later.
    void neverHoldUpThisThread();

private:
    class Exchange;

    Command command_;
    std::shared_ptr<Exchange> exchange_;
    Ref<Method> method_;
    std::shared_ptr<void> thread_;
};

} // namespace ponglab
