#include "widgets/desktop/python_process.h"

#include "core/parameters/input_error.h"
#include "widgets/program/child_process.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QStandardPaths>
#include <QThreadStorage>
#include <QtEndian>

#include <list>
#include <mutex>

namespace ponglab {
namespace {

using python::Reply;
using python::Unavailable;

constexpr Milliseconds patienceForStart{30'000};
constexpr qint32 largestReply = 4 << 20;
constexpr std::size_t mostPythonsOnAThread = 3;
constexpr std::size_t mostPythonBytes = std::size_t{512} << 20U;

std::mutex trustMutex;
MayRunUnconfined trustPolicy;

// PONGLAB_PYTHON, or else the one in the download, the system's, and the one on the PATH.
QStringList pythonsToTry() {
    if (const QString named = qEnvironmentVariable("PONGLAB_PYTHON"); !named.isEmpty()) {
        return {named};
    }
    QStringList found{QStandardPaths::findExecutable(pythonCommand())};
    if (QSysInfo::kernelType() == "linux") { // a Mac's only offers to install one
        found.prepend(QStandardPaths::findExecutable("/usr/bin/python3"));
    }
    found.prepend(bundledPython());
    found.removeAll(QString());
    found.removeDuplicates();
    return found;
}

// A script must not find the user's secrets among them.
QStringList environmentOfPython() {
    QStringList entries{"PYTHONHASHSEED=0", "PYTHONUTF8=1", "PYTHONDONTWRITEBYTECODE=1"};
    for (const char* name : {"PATH", "HOME", "SYSTEMROOT", "LD_LIBRARY_PATH"}) {
        if (qEnvironmentVariableIsSet(name)) {
            entries << name + ("=" + qEnvironmentVariable(name));
        }
    }
    return entries;
}

class PythonProcess {
public:
    // Throws InputError.
    PythonProcess(const QString& program, std::string owner) : author(std::move(owner)) {
        static const std::string harness = python::harnessProgram() + "serve()\n";
        static const std::atomic<bool> never = false;
        // -P keeps out modules in the working folder. It came with 3.11, as did our grammar.
        pipe_ = startChild(
            {.words = {program, "-S", "-s", "-P", "-c",
                       QString("import sys; exec(sys.stdin.buffer.read(%1))").arg(harness.size())},
             .environment = environmentOfPython(),
             .inheritsEnvironment = false,
             .mostBytes = mostPythonBytes},
            never);
        pipe_->send(harness);
        const Reply greeting = await(patienceForStart);
        if (greeting.kind != Reply::Kind::Answered) {
            const QString said = QString::fromStdString(errors_).trimmed();
            throw InputError(said.contains("-P") ? "It is older."
                                                 : said.section('\n', -1).left(200).toStdString());
        }
        whyUnconfined = greeting.bytes;
    }

    Reply ask(std::string_view request, Milliseconds patience) {
        std::string frame(sizeof(qint32), '\0');
        qToLittleEndian(static_cast<qint32>(request.size()), frame.data());
        pipe_->send(frame.append(request));
        return await(patience);
    }

    const std::string author;
    std::string whyUnconfined;

private:
    // A frame is a length and so many bytes. A negative length is a line's number.
    Reply await(Milliseconds patience) {
        Reply reply{Reply::Kind::Crashed};
        std::string heard;
        for (const QDeadlineTimer deadline(patience);;) {
            const Heard more = pipe_->listen();
            heard += more.output;
            errors_ = (errors_ + more.errors).substr(0, largestReply);
            std::string_view rest = heard;
            for (; rest.size() >= sizeof(qint32); rest.remove_prefix(sizeof(qint32))) {
                const auto length = qFromLittleEndian<qint32>(rest.data());
                if (length > largestReply || length < -largestReply) {
                    return reply;
                }
                if (length >= 0 && rest.size() >= sizeof length + length) {
                    return {Reply::Kind::Answered, std::string(rest.substr(sizeof length, length))};
                }
                if (length >= 0) {
                    break;
                }
                reply.lastLine = -length;
            }
            heard.erase(0, heard.size() - rest.size());
            if (more.ending || deadline.hasExpired()) {
                reply.kind = more.ending ? Reply::Kind::Crashed : Reply::Kind::TimedOut;
                return reply;
            }
        }
    }

    std::unique_ptr<Pipe> pipe_;
    std::string errors_;
};

using Pythons = std::list<PythonProcess>; // the one that was used last comes first

// A process belongs to the thread that started it.
Pythons& pythonsOfThisThread() {
    static QThreadStorage<Pythons> pythons;
    return pythons.localData();
}

void startPython(Pythons& pythons, const std::string& author) {
    // The Lab asks in every frame, so a failure stands for a while.
    static QThreadStorage<std::pair<std::string, QDeadlineTimer>> lastFailure;
    auto& [why, retry] = lastFailure.localData();
    if (retry.hasExpired()) {
        why = "None was found.";
        for (const QString& program : pythonsToTry()) {
            try {
                pythons.emplace_front(program, author);
                return;
            } catch (const InputError& error) {
                why = QDir::toNativeSeparators(program).toStdString() + ": " + error.what();
            }
        }
        retry.setRemainingTime(2000);
    }
    throw Unavailable(
        "This needs Python 3.11 or later. Install it, or name it in PONGLAB_PYTHON. " + why);
}

void checkTrust(const Origin& origin, const std::string& whyUnconfined, bool mayAsk) {
    MayRunUnconfined policy;
    {
        const std::lock_guard lock(trustMutex);
        policy = trustPolicy;
    }
    if (!policy || !policy(origin, whyUnconfined, mayAsk)) {
        throw Unavailable("The Python in " + (origin.file.empty() ? "this script" : origin.file) +
                          " was not run: " + whyUnconfined +
                          ", so it would have all your rights. If you trust it, say so when you "
                          "are asked, or add --trust to the command.");
    }
}

PythonProcess& pythonOf(Pythons& pythons, const std::string& author) {
    if (const auto own = std::ranges::find(pythons, author, &PythonProcess::author);
        own != pythons.end()) {
        pythons.splice(pythons.begin(), pythons, own);
    } else {
        startPython(pythons, author);
    }
    if (pythons.size() > mostPythonsOnAThread) {
        pythons.pop_back();
    }
    return pythons.front();
}

Reply exchangeWithProcess(const Origin& origin, std::string_view request, Milliseconds patience) {
    Pythons& pythons = pythonsOfThisThread();
    // While a question is on the screen, other scripts may run, so the process is found again.
    const std::string why = pythonOf(pythons, origin.author).whyUnconfined;
    if (!why.empty()) {
        checkTrust(origin, why, python::isLoading(request));
    }
    PythonProcess& process = pythonOf(pythons, origin.author);
    Reply reply =
        process.whyUnconfined == why ? process.ask(request, patience) : Reply{Reply::Kind::Crashed};
    reply.wasConfined = why.empty();
    if (reply.kind != Reply::Kind::Answered) {
        pythons.pop_front();
    }
    return reply;
}

} // namespace

void runPythonInProcesses(MayRunUnconfined policy) {
    const std::lock_guard lock(trustMutex);
    trustPolicy = std::move(policy);
    python::useExchange(exchangeWithProcess);
}

void endPythonsOfThisThread() {
    pythonsOfThisThread().clear();
}

} // namespace ponglab
