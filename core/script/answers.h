// What an interpreter outside Pong Lab has made of a script's calls.
//
// A tick is run many times over, so its answers are kept. A saved run holds them too, and so
// replays where there is no interpreter.
#pragma once

#include "core/geometry/vec2.h"
#include "core/model/code_error.h"

#include <atomic>
#include <map>
#include <mutex>
#include <optional>
#include <unordered_map>

namespace ponglab::script {

struct Answer {
    Vec2 position;
    Vec2 velocity;
    double steering = 0;
    std::uint32_t draws = 0;
    std::uint32_t steps = 0;
    std::string notes; // lines, in its language's own form: memory, output and any error
};

using Answers = std::unordered_map<std::uint64_t, Answer>; // by a hash of the question

class AnswerTable {
public:
    AnswerTable(std::string_view text, Answers fromFile);

    std::optional<Answer> recall(std::uint64_t key) const;
    // Only the latest are kept. Those that were asked ahead do not push out the others.
    void keep(std::uint64_t key, Answer answer, bool askedAhead);

    const std::uint64_t textHash;
    const Answers saved;
    Answers ofLoading; // set before the script is shared

    std::atomic<bool> ranUnconfined = false;
    std::atomic<int> timesStopped = 0; // by force, since it gave no answer
    std::atomic<int> lineStoppedAt = 0;

private:
    struct Recent {
        Answers newer;
        Answers older;
        std::size_t bytes = 0; // of the newer
    };

    mutable std::mutex mutex_;
    Recent ofTicks_;
    Recent askedAhead_;
};

// Saved runs hold these hashes, so they must never change.
std::uint64_t hashOfBytes(std::string_view bytes, std::uint64_t hash = 0);

// While it lives, it collects every answer that is used on this thread.
struct UsedAnswers {
    UsedAnswers();
    ~UsedAnswers();
    UsedAnswers(const UsedAnswers&) = delete;
    UsedAnswers& operator=(const UsedAnswers&) = delete;

    static void add(const AnswerTable& table, std::uint64_t key, const Answer& answer);

    // So that a long run still fits in a file. The rest of it then needs the interpreter.
    bool isFull() const { return bytes > std::size_t{12} << 20U; }

    std::map<const AnswerTable*, std::map<std::uint64_t, Answer>> byTable;
    std::size_t bytes = 0;
    UsedAnswers* const outer;
};

// While it lives, an `update` on this thread is likely to be followed by so many more, with the
// ball as each leaves it and the paddles moving steadily. They can then be asked for in one batch.
struct LookAhead {
    explicit LookAhead(int moreTicks, bool forForecast = false);
    ~LookAhead();
    LookAhead(const LookAhead&) = delete;
    LookAhead& operator=(const LookAhead&) = delete;

    static LookAhead* current();

    int ticks;       // that are left
    bool isForecast; // it can do without its answers
    LookAhead* const outer;
};

} // namespace ponglab::script
