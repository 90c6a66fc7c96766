#include "widgets/games/game_runner.h"

#include "core/mending/recording.h"
#include "core/parameters/input_error.h"
#include "widgets/desktop/game_process.h"
#include "widgets/desktop/pool_executor.h"
#include "widgets/platform/threads.h"

#include <QDesktopServices>
#include <QDir>
#include <QUrl>

namespace ponglab {
namespace {

// The Lab takes the frame rate from the rows that it opens, and a game's first frames are uneven.
constexpr Tick rowsToBeginWith = 10;
constexpr double secondsToBeginWith = 1;

// Returns why it has ended.
probe::Mishap playByHand(GameProcess& process, const probe::Game& game, const probe::Pitch& pitch,
                         const QString& path, GameRunner& runner) {
    QFile log(path);
    if (!log.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        throw InputError(log.errorString().toStdString());
    }
    log.write(QByteArray::fromStdString(probe::logHeaderOf(pitch)));
    process.start(probe::stagingOf(game, probe::Use::Watch, 0));
    process.send(probe::Take().watch(pitch.rig.watched()).commands);
    std::optional<probe::GameFrame> last; // the log begins when the ball first moves
    double seconds = 0;
    for (Tick tick = 0, rows = 0;;) {
        const auto isLongEnough = [&] {
            return rows >= rowsToBeginWith && seconds >= secondsToBeginWith;
        };
        const std::string lines = process.listen();
        if (lines.starts_with("open\thttp://127.0.0.1:")) {
            const QUrl address(QString::fromStdString(lines).section('\n', 0, 0).section('\t', 1));
            QMetaObject::invokeMethod(&runner, [&runner, address] {
                emit runner.progressed(
                    QObject::tr("Play it in your browser, at %1").arg(address.toString()), 1);
                QDesktopServices::openUrl(address);
            });
        }
        const probe::Footage footage = probe::footageIn(lines + "done\n").front();
        std::string text;
        const bool wasLongEnough = isLongEnough();
        for (const probe::GameFrame& frame : footage.frames) {
            const bool hasMoved = last && frame.values.size() > 1 &&
                                  std::abs(frame.values[0] - last->values[0]) +
                                          std::abs(frame.values[1] - last->values[1]) >
                                      0;
            const std::string row = rows > 0 || hasMoved ? probe::logRowOf(pitch, frame, tick) : "";
            last = frame.values.size() > 1 ? std::optional{frame} : last;
            text += row;
            rows += row.empty() ? 0 : 1;
            tick += rows > 0 ? 1 : 0;
            seconds += rows > 1 ? frame.seconds : 0;
        }
        log.write(QByteArray::fromStdString(text));
        if (!wasLongEnough && isLongEnough()) {
            QMetaObject::invokeMethod(&runner, [&runner, path] { emit runner.logStarted(path); });
        }
        if (footage.endsGame()) {
            return *footage.mishap;
        }
    }
}

} // namespace

QString whyNotRunnable(Language /*language*/) {
    return {};
}

struct GameRunner::Engine {
    std::atomic<bool> abandoned = false;
    std::optional<QTemporaryDir> logFolder;
    std::shared_ptr<void> thread;

    void run(GameRunner& runner, const GameFolder& folder, const QString& python,
             const std::function<probe::GameReport(GameProcess&)>& work) {
        thread = runBeside([this, &runner, folder, python, work] {
            std::shared_ptr<const probe::GameReport> report;
            try {
                GameProcess process(folder, python, abandoned);
                process.onProgress = [&runner](const std::string& activity, double share) {
                    QMetaObject::invokeMethod(&runner, [&runner, activity, share] {
                        emit runner.progressed(QString::fromStdString(activity), share);
                    });
                };
                report = std::make_shared<const probe::GameReport>(work(process));
            } catch (const Canceled&) {
                return;
            } catch (const std::exception& error) {
                report = std::make_shared<const probe::GameReport>(reportOfFailure(error.what()));
            }
            QMetaObject::invokeMethod(&runner, [&runner, report] { emit runner.ended(report); });
        });
    }
};

GameRunner::GameRunner() : engine_(std::make_unique<Engine>()) {}

GameRunner::~GameRunner() {
    engine_->abandoned = true;
    engine_->thread.reset();
}

void GameRunner::test(const GameFolder& folder, const GameOptions& options) {
    engine_->run(*this, folder, options.python, [folder, options](GameProcess& process) {
        return probe::testGame(process, folder.game, options.seed, options.hints);
    });
}

void GameRunner::watch(const GameFolder& folder, const GameOptions& options) {
    const QString log =
        engine_->logFolder.emplace(QDir::temp().filePath("ponglab-log-XXXXXX"))
            .filePath(QFileInfo(folder.pathOf(folder.game.entry)).completeBaseName() + ".csv");
    engine_->run(*this, folder, options.python, [this, folder, options, log](GameProcess& process) {
        process.announce(tr("Looking for the ball and the paddles").toStdString(), 0);
        const probe::Discovery found =
            probe::discover(process, folder.game, options.seed, options.hints);
        if (!found.rig) {
            return probe::GameReport{.text = found.whyNot,
                                     .doubt = found.whyNot,
                                     .mishap = found.mishap,
                                     .sighting = found.sighting};
        }
        process.alsoRemove(QFileInfo(log).path());
        process.announce(tr("Measuring the court").toStdString(), 0.5);
        const probe::Pitch pitch = probe::measure(process, folder.game, *found.rig, options.seed);
        process.announce(tr("Play it in its own window. The Lab follows.").toStdString(), 1);
        const probe::Mishap end = playByHand(process, folder.game, pitch, log, *this);
        return end.why == "quits" || end.text == "ended with exit status 0"
                   ? probe::GameReport{.text = tr("The game has ended.").toStdString()}
                   : probe::GameReport{.text = describe(end), .mishap = end};
    });
}

} // namespace ponglab
