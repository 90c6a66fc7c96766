// A user's program as a table of its answers.
//
// A tick is run many times over, and must come out the same each time. So a program is asked each
// question once, and whatever it says stands. A saved run has the table and no way to ask.
#pragma once

#include "core/program/protocol.h"

#include <map>
#include <mutex>
#include <thread>
#include <unordered_map>

namespace ponglab {

using Answers = std::unordered_map<std::uint64_t, Answer>; // by Question::key()

class Program {
public:
    // May be called on any thread. An answer whose cause is not Code is not kept.
    using Ask = std::function<Answer(const Question&)>;

    Program(std::string name, Ask ask);
    Program(std::string name, Answers saved);

    // For people to read: "python3 pong.py". Nothing ever runs it.
    const std::string& name() const { return name_; }

    Answer answer(const Question& question);

private:
    std::optional<Answer> recall(std::uint64_t key);
    Answer keep(std::uint64_t key, Answer answer);

    std::string name_;
    Ask ask_;

    // Runs are played on the thread that made the program. Other threads are experiments, which
    // ask far more, so their answers last only until there are too many.
    std::thread::id home_ = std::this_thread::get_id();
    std::mutex mutex_;
    Answers lasting_;
    Answers passing_;
    std::size_t printedBytes_ = 0;
};

// While it lives, it collects every answer that is used on this thread.
class AnswerLog {
public:
    AnswerLog();
    ~AnswerLog();
    AnswerLog(const AnswerLog&) = delete;
    AnswerLog& operator=(const AnswerLog&) = delete;

    std::map<const Program*, std::map<std::uint64_t, Answer>> used;

private:
    AnswerLog* outer_;
};

} // namespace ponglab
