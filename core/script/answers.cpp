#include "core/script/answers.h"

#include "core/model/random.h"

#include <cstring>
#include <utility>

namespace ponglab::script {
namespace {

constexpr std::size_t mostBytesOfTicks = std::size_t{8} << 20U;
constexpr std::size_t mostBytesAskedAhead = std::size_t{256} << 10U;

thread_local UsedAnswers* openUsedAnswers = nullptr;
thread_local LookAhead* openLookAhead = nullptr;

std::size_t bytesOf(const Answer& answer) {
    return sizeof answer + answer.notes.size();
}

} // namespace

AnswerTable::AnswerTable(std::string_view text, Answers fromFile)
    : textHash(hashOfBytes(text)), saved(std::move(fromFile)) {}

std::optional<Answer> AnswerTable::recall(std::uint64_t key) const {
    const std::lock_guard lock(mutex_);
    for (const Answers* answers :
         {&askedAhead_.newer, &ofTicks_.newer, &askedAhead_.older, &ofTicks_.older}) {
        if (const auto found = answers->find(key); found != answers->end()) {
            return found->second;
        }
    }
    return std::nullopt;
}

void AnswerTable::keep(std::uint64_t key, Answer answer, bool askedAhead) {
    const std::lock_guard lock(mutex_);
    Recent& recent = askedAhead ? askedAhead_ : ofTicks_;
    if (recent.bytes > (askedAhead ? mostBytesAskedAhead : mostBytesOfTicks)) {
        recent.older = std::exchange(recent.newer, {});
        recent.bytes = 0;
    }
    recent.bytes += bytesOf(answer);
    recent.newer.emplace(key, std::move(answer));
}

std::uint64_t hashOfBytes(std::string_view bytes, std::uint64_t hash) {
    hash = scramble(hash ^ bytes.size());
    for (std::size_t at = 0; at < bytes.size(); at += sizeof hash) {
        std::uint64_t word = 0;
        std::memcpy(&word, &bytes[at], std::min(sizeof word, bytes.size() - at));
        hash = scramble(hash ^ word);
    }
    return hash;
}

UsedAnswers::UsedAnswers() : outer(std::exchange(openUsedAnswers, this)) {}

UsedAnswers::~UsedAnswers() {
    openUsedAnswers = outer;
}

void UsedAnswers::add(const AnswerTable& table, std::uint64_t key, const Answer& answer) {
    if (UsedAnswers* used = openUsedAnswers;
        used != nullptr && !used->isFull() && used->byTable[&table].emplace(key, answer).second) {
        used->bytes += bytesOf(answer);
    }
}

LookAhead::LookAhead(int moreTicks, bool forForecast)
    : ticks(moreTicks), isForecast(forForecast), outer(std::exchange(openLookAhead, this)) {}

LookAhead::~LookAhead() {
    openLookAhead = outer;
}

LookAhead* LookAhead::current() {
    return openLookAhead;
}

} // namespace ponglab::script
