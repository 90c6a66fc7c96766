#include "widgets/games/game_runner.h"

#include "widgets/browser/bridge.h"

namespace ponglab {

// The reply is on its way from the game's worker.
struct NoReplyYet {};

// See core/probe/stage.h. resources/page/games.js is its other end.
class SandboxLink : public probe::Link {
public:
    explicit SandboxLink(GameRunner& runner) : runner_(runner) {}

    void rewind() { next_ = parts_ = 0; }
    void take(std::string reply) { replies_.push_back(std::move(reply)); }

    void start(const probe::Staging& staging) override {
        if (next_++ == replies_.size()) {
            askPage("startGame",
                    {{"program", QString::fromStdString(staging.files.at(staging.program))}});
            replies_.emplace_back();
        }
    }

    std::string ask(const std::string& commands, int takes) override {
        if (next_ < replies_.size()) {
            return replies_[next_++];
        }
        askPage("askGame", {{"commands", QString::fromStdString(commands)}, {"takes", takes}});
        throw NoReplyYet{};
    }

    void announce(const std::string& activity, double share) override {
        if (next_ == replies_.size()) {
            emit runner_.progressed(QString::fromStdString(activity), share);
        }
    }

    std::shared_ptr<void> remember(const Make& make) override {
        if (parts_ == kept_.size()) {
            const std::shared_ptr<void> made = make();
            kept_.emplace_back(made, next_);
        }
        next_ = kept_[parts_].second;
        return kept_[parts_++].first;
    }

private:
    GameRunner& runner_;
    std::vector<std::string> replies_;
    std::vector<std::pair<std::shared_ptr<void>, std::size_t>> kept_; // with the reply that follows
    std::size_t next_ = 0;
    std::size_t parts_ = 0;
};

QString whyNotRunnable(Language language) {
    return language == Language::JavaScript
               ? QString()
               : QObject::tr(
                     "This page can test only a browser game. A game in Python or LÖVE needs the "
                     "desktop Pong Lab: open it there, or type ponglab test and its name.");
}

struct GameRunner::Engine {
    SandboxLink link;
    probe::Game game;
    GameOptions options;

    void goOn(GameRunner& runner) {
        std::shared_ptr<const probe::GameReport> report;
        try {
            link.rewind();
            report = std::make_shared<const probe::GameReport>(
                probe::testGame(link, game, options.seed, options.hints));
        } catch (const NoReplyYet&) {
            return;
        } catch (const std::exception& error) {
            report = std::make_shared<const probe::GameReport>(reportOfFailure(error.what()));
        }
        askPage("endGame");
        emit runner.ended(report);
    }
};

GameRunner::GameRunner() = default;

GameRunner::~GameRunner() {
    listenToPage("gameReplied", [](const PageMessage&) {});
    askPage("endGame");
}

void GameRunner::test(const GameFolder& folder, const GameOptions& options) {
    engine_ = std::make_unique<Engine>(Engine{SandboxLink(*this), folder.game, options});
    listenToPage("gameReplied", [this](const PageMessage& reply) {
        engine_->link.take(reply.value("text", std::string()));
        engine_->goOn(*this);
    });
    engine_->goOn(*this);
}

void GameRunner::watch(const GameFolder& /*folder*/, const GameOptions& /*options*/) {
    emit ended(std::make_shared<const probe::GameReport>(
        reportOfFailure(tr("Only the desktop Pong Lab can watch a game.").toStdString())));
}

} // namespace ponglab
