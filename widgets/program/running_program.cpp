#include "widgets/program/running_program.h"

#include "core/model/utf8_text.h"
#include "core/parameters/input_error.h"
#include "widgets/platform/threads.h"

#include <QFileInfo>

#include <condition_variable>

namespace ponglab {
namespace {

using Clock = std::chrono::steady_clock;
using Cause = CodeError::Cause;

constexpr std::size_t mostLinesKept = 200;

// The window's thread waits half of its time at most, and never longer than this at a stretch.
constexpr Clock::duration longestHoldUp = Milliseconds(60);

// Without folders, which are long, and which a saved file should not give away.
std::string nameOf(const Command& command) {
    QStringList words;
    for (const QString& word : command.words) {
        words << QFileInfo(word).fileName();
    }
    return excerptOf(words.join(' ').toStdString(), 60);
}

} // namespace

// Where the threads that ask meet the one that talks to the process.
class RunningProgram::Exchange {
public:
    Answer ask(const Question& question) {
        std::unique_lock lock(mutex);
        if (std::this_thread::get_id() == hurried) {
            return askInHurry(question, lock);
        }
        const std::shared_ptr<Request> request = post(question, false);
        request->answered.wait(lock, [&] { return request->answer.has_value(); });
        return *request->answer;
    }

    void talkTo(const Command& command) {
        std::string failure;
        try {
            const std::unique_ptr<Pipe> pipe = startChild(command, abandoned_);
            failure = answerRequests(*pipe);
        } catch (const InputError& error) {
            failure = error.what();
        }
        const std::lock_guard lock(mutex);
        status.failure = failure;
        for (const std::shared_ptr<Request>& request : std::exchange(requests_, {})) {
            request->settle(noAnswer());
        }
    }

    void abandon() {
        const std::lock_guard lock(mutex);
        abandoned_ = true;
        posted_.notify_one();
    }

    std::mutex mutex; // for all the members
    ProgramStatus status;
    ProgramOutput output;
    std::thread::id hurried;

private:
    struct Request {
        Question question;
        std::optional<Answer> answer;
        std::condition_variable answered;

        void settle(Answer given) {
            answer = std::move(given);
            answered.notify_one();
        }
    };

    Answer noAnswer() const {
        return {.failure = abandoned_ ? "It is not running. Connect it again to go on."
                                      : "It is not running. " + status.failure,
                .cause = Cause::NoAnswer};
    }

    std::shared_ptr<Request> post(const Question& question, bool first) {
        std::shared_ptr<Request> request(new Request{question});
        if (abandoned_ || !status.failure.empty()) {
            request->answer = noAnswer();
        } else {
            requests_.insert(first ? requests_.begin() : requests_.end(), request);
            posted_.notify_one();
        }
        return request;
    }

    // It has one question out at a time, whose answer is kept until it asks again.
    Answer askInHurry(const Question& question, std::unique_lock<std::mutex>& lock) {
        if (overdue_ && overdue_->answer && overdue_->question.key() != question.key()) {
            overdue_.reset();
        }
        if (!overdue_) {
            overdue_ = post(question, true);
            const Clock::time_point start = Clock::now();
            allowance_ = std::min(allowance_ + (start - lastWait_), longestHoldUp);
            overdue_->answered.wait_for(lock, allowance_,
                                        [&] { return overdue_->answer.has_value(); });
            lastWait_ = Clock::now();
            allowance_ -= lastWait_ - start;
        }
        if (!overdue_->answer) {
            return {.failure = "It has not answered yet.", .cause = Cause::NotYetAnswered};
        }
        return *std::exchange(overdue_, nullptr)->answer;
    }

    // Returns why it ended.
    std::string answerRequests(Pipe& pipe) {
        Conversation conversation(pipe, [this](const std::string& line) { keepLine(line); });
        std::unique_lock lock(mutex);
        while (true) {
            posted_.wait(lock, [&] { return abandoned_ || !requests_.empty(); });
            if (abandoned_) {
                return "It was stopped.";
            }
            const std::shared_ptr<Request> request = requests_.front();
            requests_.pop_front();
            lock.unlock();
            const Answer answer = conversation.ask(request->question);
            lock.lock();
            request->settle(abandoned_ ? noAnswer() : answer);
            status.hasAnswered = conversation.hasAnswered();
            if (conversation.isOver()) {
                return status.failure = answer.failure;
            }
        }
    }

    void keepLine(const std::string& line) {
        const std::lock_guard lock(mutex);
        output.lines.push_back(line);
        if (output.lines.size() > mostLinesKept) {
            output.lines.pop_front();
            ++output.dropped;
        }
    }

    std::deque<std::shared_ptr<Request>> requests_;
    std::condition_variable posted_;
    std::atomic<bool> abandoned_ = false;

    std::shared_ptr<Request> overdue_;
    Clock::duration allowance_ = longestHoldUp;
    Clock::time_point lastWait_ = Clock::now();
};

RunningProgram::RunningProgram(Command command)
    : command_(std::move(command)), exchange_(std::make_shared<Exchange>()),
      method_(methodOf(std::make_shared<Program>(
          nameOf(command_),
          [exchange = exchange_](const Question& question) { return exchange->ask(question); }))),
      thread_(runBeside([this] { exchange_->talkTo(command_); })) {}

RunningProgram::~RunningProgram() {
    exchange_->abandon();
    thread_.reset();
}

ProgramStatus RunningProgram::status() const {
    const std::lock_guard lock(exchange_->mutex);
    return exchange_->status;
}

ProgramOutput RunningProgram::takeOutput() {
    const std::lock_guard lock(exchange_->mutex);
    return std::exchange(exchange_->output, {});
}

void RunningProgram::neverHoldUpThisThread() {
    const std::lock_guard lock(exchange_->mutex);
    exchange_->hurried = std::this_thread::get_id();
}

} // namespace ponglab
