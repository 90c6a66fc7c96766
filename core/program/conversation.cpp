#include "core/program/conversation.h"

#include "core/model/utf8_text.h"

#include <fmt/format.h>

#include <utility>

namespace ponglab {
namespace {

using Clock = std::chrono::steady_clock;

// Hands on each whole line, and keeps the rest.
template <typename Take>
void splitLines(std::string& part, std::string_view fresh, bool ended, Take take) {
    for (std::size_t end = fresh.find('\n'); end != std::string_view::npos;
         end = fresh.find('\n')) {
        part += fresh.substr(0, end);
        fresh.remove_prefix(end + 1);
        if (part.ends_with('\r')) {
            part.pop_back();
        }
        take(std::exchange(part, {}));
    }
    part += fresh;
    if (ended && !part.empty()) {
        take(std::exchange(part, {}));
    }
}

// Every language ends a crash in its own way. The cause is on a line that is not indented and is
// no heading, and that most often names an error.
int rankAsCause(std::string_view line) {
    if (line.empty() || line.front() == ' ' || line.front() == '\t' || line.back() == ':') {
        return 0;
    }
    const auto has = [&](std::string_view word) {
        return line.find(word) != std::string_view::npos;
    };
    return has("Error") || has("Exception") ? 2 : 1;
}

} // namespace

Conversation::Conversation(Pipe& pipe, std::function<void(const std::string&)> echo,
                           Patience patience)
    : pipe_(pipe), echo_(std::move(echo)), patience_(patience) {}

Answer Conversation::ask(const Question& question) {
    ballCount_ = question.ballCount();
    const auto askNow = [&] {
        const std::string scene = wantsScene_ ? question.sceneLine() : "";
        toldScene_ = !scene.empty();
        return ask(toldScene_ ? scene + "\n" + question.line() : question.line());
    };
    // A program that knows only `tick` would choke on more. What it wants is known once it has
    // answered, so the first question may have to be asked again.
    const bool knewWishes = answered_;
    Answer answer = askNow();
    if (!knewWishes && !over_ && wantsScene_ && !question.sceneLine().empty()) {
        answer = askNow();
    }
    answer.wantsCollide = wantsCollide_ && question.ballsMeet();
    return answer;
}

Answer Conversation::ask(const std::string& lines) {
    pipe_.send(lines + "\n");
    const Milliseconds allowed = answered_ ? patience_.later : patience_.first;
    const Clock::time_point deadline = Clock::now() + allowed;
    while (true) {
        const Heard heard = pipe_.listen();
        take(heard);
        if (!answers_.empty()) {
            break;
        }
        if (heard.ending) {
            return giveUp(whyEnded(*heard.ending));
        }
        if (bytes_ > maxOutputInATick) {
            return giveUp(fmt::format(
                "It printed too much output: over {} MiB in one tick, with no answer. Is there a "
                "print in a loop that never ends?",
                maxOutputInATick >> 20U));
        }
        if (Clock::now() >= deadline) {
            return giveUp(whySilent(allowed));
        }
    }
    ReadAnswer read = readAnswer(answers_.front(), ballCount_);
    // From here on, each answer might be taken for that to the next question.
    if (!read.wellFormed) {
        return giveUp(read.answer.failure);
    }
    if (answers_.size() > 1) {
        return giveUp(
            ballCount_ == 2
                ? "It answered one \"collide\" line twice."
                : "It answered one tick twice. Print exactly one \"ball\" line for each \"tick\" "
                  "line, and start your own prints with another word.");
    }
    answered_ = true;
    return finish(std::move(read.answer));
}

void Conversation::take(const Heard& heard) {
    bytes_ += heard.output.size() + heard.errors.size();
    const bool ended = heard.ending.has_value();
    splitLines(partOfOutput_, heard.output, ended,
               [this](std::string_view line) { takeOutputLine(line); });
    splitLines(partOfErrors_, heard.errors, ended,
               [this](std::string_view line) { takeErrorLine(line); });
}

bool Conversation::takeWish(std::string_view line) {
    wantsScene_ = wantsScene_ || line == wantsSceneLine;
    wantsCollide_ = wantsCollide_ || line == wantsCollideLine;
    return line == wantsSceneLine || line == wantsCollideLine;
}

void Conversation::takeOutputLine(std::string_view line) {
    if (isAnswerLine(line, ballCount_)) {
        answers_.emplace_back(line);
        return;
    }
    if (!answered_ && takeWish(line)) {
        return;
    }
    if (const std::optional<int> place = toldScene_ ? hitIn(line) : std::nullopt) {
        struck_.push_back(*place);
        return;
    }
    lastPrinted_ = excerptOf(line, maxPrintedBytes);
    if (std::ssize(printed_) < maxPrintedLines) {
        printed_.push_back(lastPrinted_);
    }
    echo_(lastPrinted_);
}

void Conversation::takeErrorLine(std::string_view line) {
    const std::string kept = excerptOf(line, maxPrintedBytes);
    if (const int rank = rankAsCause(line); rank > 0 && rank >= tellingRank_) {
        tellingRank_ = rank;
        tellingError_ = kept;
    }
    echo_(kept);
}

Answer Conversation::finish(Answer answer) {
    answer.printed = std::exchange(printed_, {});
    answer.struck = std::exchange(struck_, {});
    bytes_ = partOfOutput_.size() + partOfErrors_.size();
    tellingRank_ = 0;
    answers_.clear();
    lastPrinted_.clear();
    tellingError_.clear();
    return answer;
}

Answer Conversation::giveUp(std::string why) {
    over_ = true;
    return finish({.failure = std::move(why)});
}

std::string Conversation::whyEnded(const std::string& ending) const {
    if (!tellingError_.empty()) {
        return fmt::format("It {}: {}", ending, tellingError_);
    }
    return fmt::format("It {}, with no answer. It must go on reading \"{}\" lines, and print "
                       "\"{}\" for each.",
                       ending, ballCount_ == 1 ? "tick" : "collide", answerForm());
}

std::string Conversation::answerForm() const {
    return ballCount_ == 1 ? "ball X Y VX VY" : "balls X Y VX VY X Y VX VY";
}

std::string Conversation::whySilent(Milliseconds waited) {
    if (isAnswerLine(partOfOutput_, ballCount_)) {
        return "Its answer has no newline at the end. Print a whole line, and flush it.";
    }
    // A program that is only holding its answer back lets go of it when its input ends.
    const std::string said = lastPrinted_;
    pipe_.closeInput();
    const Clock::time_point deadline = Clock::now() + patience_.afterClosing;
    Heard heard;
    do {
        heard = pipe_.listen();
        take(heard);
    } while (!heard.ending && answers_.empty() && bytes_ <= maxOutputInATick &&
             Clock::now() < deadline);

    const double seconds = std::chrono::duration<double>(waited).count();
    if (!answers_.empty()) {
        return fmt::format("Its answer came only after {} s, when its input was closed. Read one "
                           "line at a time, and flush after each answer: in Python, "
                           "print(..., flush=True).",
                           seconds);
    }
    if (heard.ending && !lastPrinted_.empty()) {
        return fmt::format("It printed \"{}\", but no answer within {} s. An answer is one line: "
                           "\"{}\".",
                           excerptOf(said.empty() ? lastPrinted_ : said, 100), seconds,
                           answerForm());
    }
    return fmt::format("It gave no answer within {} s. Is there a loop that never ends, or a wait "
                       "for a window or a key? It must print \"{}\" for each {}, and "
                       "flush it.",
                       seconds, answerForm(), ballCount_ == 1 ? "tick" : "\"collide\"");
}

} // namespace ponglab
