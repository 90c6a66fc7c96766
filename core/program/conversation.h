// Asks a running program one question after another, and says what went wrong when it does not
// answer. It knows the process only as a Pipe.
#pragma once

#include "core/program/protocol.h"

#include <chrono>
#include <deque>

namespace ponglab {

using Milliseconds = std::chrono::milliseconds;

struct Heard {
    std::string output;
    std::string errors;
    std::optional<std::string> ending; // once it is over: "ended with exit status 1"
};

class Pipe {
public:
    virtual ~Pipe() = default;

    virtual void send(std::string_view bytes) = 0;
    virtual void closeInput() = 0;
    // What has come since the last call. It waits a moment if there is nothing.
    virtual Heard listen() = 0;
};

struct Patience {
    Milliseconds first{10'000}; // an interpreter may have to start, or to compile
    Milliseconds later{3'000};
    Milliseconds afterClosing{1'000};
};

inline constexpr std::size_t maxOutputInATick = std::size_t{1} << 20U;
inline constexpr std::size_t maxPrintedBytes = 300; // of a line that is kept

class Conversation {
public:
    // `echo` gets each line that is not an answer, from either stream.
    Conversation(Pipe& pipe, std::function<void(const std::string&)> echo, Patience patience = {});

    // It sends only the lines that the program has asked for.
    Answer ask(const Question& question);
    Answer ask(const std::string& lines);

    // After a failure that leaves no way to go on. Ask no more then.
    bool isOver() const { return over_; }
    bool hasAnswered() const { return answered_; }

private:
    void take(const Heard& heard);
    void takeOutputLine(std::string_view line);
    bool takeWish(std::string_view line);
    std::string answerForm() const;
    void takeErrorLine(std::string_view line);
    Answer finish(Answer answer);
    Answer giveUp(std::string why);
    std::string whyEnded(const std::string& ending) const;
    std::string whySilent(Milliseconds waited);

    Pipe& pipe_;
    std::function<void(const std::string&)> echo_;
    Patience patience_;
    bool over_ = false;
    bool answered_ = false;
    bool wantsScene_ = false;
    bool wantsCollide_ = false;
    std::string partOfOutput_; // with no newline yet
    std::string partOfErrors_;

    // Since the last question.
    int ballCount_ = 1;
    bool toldScene_ = false;
    std::vector<int> struck_;
    std::size_t bytes_ = 0;
    std::vector<std::string> answers_;
    std::vector<std::string> printed_;
    std::string lastPrinted_;
    std::string tellingError_; // the line of its error output that says the most
    int tellingRank_ = 0;
};

} // namespace ponglab
