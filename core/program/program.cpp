#include "core/program/program.h"

#include <utility>

namespace ponglab {
namespace {

constexpr std::size_t mostLasting = 2'000'000; // nine hours at 60 Hz
constexpr std::size_t mostPassing = 400'000;   // a failure map
constexpr std::size_t mostPrintedBytes = std::size_t{64} << 20U;

thread_local AnswerLog* openLog = nullptr;

} // namespace

Program::Program(std::string name, Ask ask) : name_(std::move(name)), ask_(std::move(ask)) {}

Program::Program(std::string name, Answers saved)
    : name_(std::move(name)), ask_([](const Question&) {
          return Answer{.failure = "The file holds this program's answers for the saved run only. "
                                   "Connect the program to go on from here.",
                        .cause = CodeError::Cause::NoAnswer};
      }),
      lasting_(std::move(saved)) {}

Answer Program::answer(const Question& question) {
    const std::uint64_t key = question.key();
    std::optional<Answer> found = recall(key);
    if (!found) {
        found = ask_(question);
        if (found->cause != CodeError::Cause::Code) {
            return *found;
        }
        found = keep(key, std::move(*found));
    }
    if (openLog != nullptr) {
        openLog->used[this].emplace(key, *found);
    }
    return *found;
}

std::optional<Answer> Program::recall(std::uint64_t key) {
    const std::lock_guard lock(mutex_);
    if (const auto lasting = lasting_.find(key); lasting != lasting_.end()) {
        return lasting->second;
    }
    const auto passing = passing_.find(key);
    if (passing == passing_.end()) {
        return std::nullopt;
    }
    if (std::this_thread::get_id() == home_ && lasting_.size() < mostLasting) {
        lasting_.insert(*passing);
    }
    return passing->second;
}

// If another thread was quicker with the same question, its answer stands.
Answer Program::keep(std::uint64_t key, Answer answer) {
    if (std::optional<Answer> earlier = recall(key)) {
        return *earlier;
    }
    const std::lock_guard lock(mutex_);
    for (const std::string& line : answer.printed) {
        printedBytes_ += sizeof(std::string) + line.size();
    }
    if (printedBytes_ > mostPrintedBytes) {
        answer.printed = {};
    }
    if (passing_.size() >= mostPassing) {
        passing_.clear();
    }
    const bool lasts = std::this_thread::get_id() == home_ && lasting_.size() < mostLasting;
    return (lasts ? lasting_ : passing_).emplace(key, std::move(answer)).first->second;
}

AnswerLog::AnswerLog() : outer_(std::exchange(openLog, this)) {}

AnswerLog::~AnswerLog() {
    openLog = outer_;
}

} // namespace ponglab
