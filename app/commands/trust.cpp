#include "app/commands/trust.h"

#include "app/commands/commands.h"
#include "widgets/desktop/python_process.h"
#include "widgets/look/theme.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QMessageBox>
#include <QPushButton>
#include <QThread>

#include <future>
#include <map>
#include <mutex>
#include <set>

namespace ponglab {
namespace {

// One file may hold many scripts, and a No is for them all.
constexpr std::chrono::seconds lifeOfRefusal{2};

struct Trust {
    std::mutex mutex;
    std::set<std::string> granted;
    std::map<std::string, QDeadlineTimer> refused;
    bool wasTold = false;
    bool lackedWindow = false;
};

Trust& trust() {
    static Trust only;
    return only;
}

// Nothing, if that is for the user to say.
std::optional<bool> decisionOn(const std::string& file) {
    const std::lock_guard lock(trust().mutex);
    if (trust().granted.contains(file)) {
        return true;
    }
    return trust().refused[file].hasExpired() ? std::nullopt : std::optional{false};
}

void askInWindow(const std::string& file, const std::string& why) {
    if (decisionOn(file)) {
        return;
    }
    QMessageBox box(QMessageBox::Warning, QObject::tr("Run This Python?"),
                    QObject::tr("Run the Python code in %1?").arg(qs(file)), QMessageBox::NoButton,
                    QApplication::activeWindow());
    box.setObjectName("trust");
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText(
        QObject::tr(
            "It could read, change or send your files, because %1. Run it only if you trust "
            "whoever wrote it.")
            .arg(qs(why)));
    const QPushButton* run = box.addButton(QObject::tr("&Run It"), QMessageBox::AcceptRole);
    box.setDefaultButton(box.addButton(QObject::tr("&Do Not Run It"), QMessageBox::RejectRole));
    const auto refuseFor = [&](QDeadlineTimer time) {
        const std::lock_guard lock(trust().mutex);
        trust().refused[file] = time;
    };
    refuseFor(QDeadlineTimer::Forever); // while the question is up
    box.exec();
    refuseFor(lifeOfRefusal);
    if (box.clickedButton() == run) {
        const std::lock_guard lock(trust().mutex);
        trust().granted.insert(file);
    }
}

// The window's thread may be waiting for this one to end, and then it never begins to ask.
void askFromWorker(const std::string& file, const std::string& why) {
    const auto begun = std::make_shared<std::promise<void>>();
    auto ended = std::make_shared<std::promise<void>>();
    const std::future<void> end = ended->get_future();
    QMetaObject::invokeMethod(qApp, [=, ended = std::move(ended)] {
        begun->set_value();
        askInWindow(file, why);
        ended->set_value();
    });
    if (begun->get_future().wait_for(std::chrono::seconds(5)) == std::future_status::ready) {
        end.wait();
    }
}

bool isGranted(const std::string& file, const std::string& why, bool mayAsk) {
    if (mayAsk && qobject_cast<QApplication*>(QCoreApplication::instance()) == nullptr) {
        const std::lock_guard lock(trust().mutex);
        trust().lackedWindow = true;
    } else if (mayAsk && QThread::currentThread() == qApp->thread()) {
        askInWindow(file, why);
    } else if (mayAsk) {
        static std::mutex oneAtATime;
        const std::lock_guard lock(oneAtATime);
        if (!decisionOn(file)) {
            askFromWorker(file, why);
        }
    }
    return decisionOn(file).value_or(false);
}

} // namespace

void runPythonAsTrusted(bool trustsAll) {
    runPythonInProcesses([trustsAll](const Origin& origin, const std::string& why, bool mayAsk) {
        if (!trustsAll && !origin.file.empty() && !isGranted(origin.file, why, mayAsk)) {
            return false;
        }
        if (const std::lock_guard lock(trust().mutex); !std::exchange(trust().wasTold, true)) {
            tell("ponglab: the Python script runs with all your rights, because " + why);
        }
        return true;
    });
}

bool hasQuestionOfTrust() {
    const std::lock_guard lock(trust().mutex);
    return trust().lackedWindow;
}

} // namespace ponglab
