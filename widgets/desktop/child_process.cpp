#include "widgets/program/child_process.h"

#include "core/parameters/input_error.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

#ifdef Q_OS_UNIX
#include <unistd.h>

#include <csignal>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif
#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace ponglab {
namespace {

constexpr int listeningMilliseconds = 20;

// Windows comes with a python3 that only points to the Store, and then ends with this.
constexpr int statusOfStoreStub = 9009;

// Empty if there is none. On Windows, pong may stand for pong.exe.
QString programInFolder(const Command& command) {
    const QString folder = QDir(command.folder).canonicalPath();
    return folder.isEmpty() ? QString()
                            : QStandardPaths::findExecutable(command.words.front(), {folder});
}

// Windows would look for ./pong in Pong Lab's own folder.
QString programToStart(const Command& command) {
    const QString& name = command.words.front();
    if (QDir::isAbsolutePath(name) || !QDir::fromNativeSeparators(name).contains('/')) {
        return name;
    }
    const QString found = programInFolder(command);
    return found.isEmpty() ? QDir(command.folder).absoluteFilePath(name) : found;
}

std::string endingOf(const QProcess& process) {
    if (process.exitStatus() == QProcess::CrashExit) {
        return "crashed";
    }
    QString ending = QString("ended with exit status %1").arg(process.exitCode());
    if (process.exitCode() == statusOfStoreStub && process.program().startsWith("python")) {
        ending +=
            QString(", since this %1 is only a link to the Store. ").arg(process.program()) +
            (process.program() == pythonCommand() ? "Install Python"
                                                  : "Type " + pythonCommand() + " in its place");
    }
    return ending.toStdString();
}

QString whyNotStarted(const Command& command) {
    const QString& name = command.words.front();
    if (!command.folder.isEmpty() && !QFileInfo(command.folder).isDir()) {
        return QObject::tr("It cannot be started: there is no folder %1.").arg(command.folder);
    }
    const QString program = programInFolder(command);
    if (const QFileInfo file(QDir(command.folder), program.isEmpty() ? name : program);
        file.isFile()) {
        const QHash<QString, QString> interpreters{
            {"py", pythonCommand()}, {"js", "node"}, {"java", "java"}, {"lua", "lua"}};
        if (interpreters.contains(file.suffix())) {
            return QObject::tr("It cannot be started by itself. Put its interpreter first: %1 %2")
                .arg(interpreters[file.suffix()], name);
        }
        return file.isExecutable() && !name.contains('/')
                   ? QObject::tr("It was not found on the PATH. Write it as ./%1").arg(name)
                   : QObject::tr("It cannot be started: %1 is not a program that this system can "
                                 "run. Compile it, or put its interpreter first.")
                         .arg(name);
    }
    // Python's name differs from system to system.
    for (const QString& other :
         name == "python3" ? QStringList{"py", "python"} : QStringList{name + "3"}) {
        if (!QStandardPaths::findExecutable(other).isEmpty()) {
            return QObject::tr("It cannot be started: %1 was not found. Try %2.").arg(name, other);
        }
    }
    return (name.contains(' ') ? QObject::tr("It cannot be started: \"%1\" was not found. Leave "
                                             "out the quotes around the whole command.")
                               : QObject::tr("It cannot be started: %1 was not found. Install it, "
                                             "or give its full path."))
        .arg(name);
}

class Child : public Pipe {
public:
    Child(const Command& command, const std::atomic<bool>& abandoned) : abandoned_(abandoned) {
        // Qt would go on buffering a flood for as long as it waits on the other stream.
        QObject::connect(&process_, &QProcess::readyReadStandardError, [this] {
            const QByteArray bytes = process_.readAllStandardError();
            if (errors_.size() <= maxOutputInATick) {
                errors_.append(bytes.constData(), bytes.size());
            }
        });
        process_.setWorkingDirectory(command.folder);
        QProcessEnvironment environment = command.inheritsEnvironment
                                              ? QProcessEnvironment::systemEnvironment()
                                              : QProcessEnvironment();
        for (const QString& entry : command.environment) {
            environment.insert(entry.section('=', 0, 0), entry.section('=', 1));
        }
        process_.setProcessEnvironment(environment);
        separateFromUs();
        process_.start(programToStart(command), command.words.mid(1));
        if (!process_.waitForStarted()) {
            throw InputError(whyNotStarted(command).toStdString());
        }
        group_ = process_.processId();
        startGuard(command);
    }

    ~Child() override {
#ifdef Q_OS_UNIX
        kill(-static_cast<pid_t>(group_), SIGKILL);
#endif
        for (QProcess* each : {&guard_, &process_}) {
            each->kill();
            each->waitForFinished();
        }
    }
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    void send(std::string_view bytes) override {
        if (process_.state() == QProcess::Running) {
            process_.write(QByteArrayView(bytes).toByteArray());
        }
    }

    void closeInput() override { process_.closeWriteChannel(); }

    Heard listen() override {
        process_.waitForReadyRead(listeningMilliseconds);
        Heard heard{process_.readAllStandardOutput().toStdString(), std::exchange(errors_, {})};
        if (abandoned_) {
            heard.ending = "was stopped";
        } else if (process_.state() == QProcess::NotRunning) {
            heard.ending = endingOf(process_);
        }
        return heard;
    }

private:
    // In a process group of its own, it can be ended along with whatever it starts.
    void separateFromUs() {
#ifdef Q_OS_UNIX
        process_.setChildProcessModifier([] {
            setsid();
#ifdef Q_OS_LINUX
            prctl(PR_SET_PDEATHSIG, SIGKILL); // for the moment before the guard is there
#endif
        });
#endif
    }

    // A killed Pong Lab runs no destructor. The guard's input then ends, and it kills the group.
    void startGuard([[maybe_unused]] const Command& command) {
#ifdef Q_OS_UNIX
        guard_.setChildProcessModifier([] { setsid(); });
        guard_.start("/bin/sh",
                     QStringList{"-c", R"(read line; kill -s KILL -- "-$0"; rm -rf -- "$@")",
                                 QString::number(group_)} +
                         command.litter);
        guard_.waitForStarted();
#elif defined(Q_OS_WIN)
        // Windows ends all of a job when its last handle closes.
        job_.reset(CreateJobObjectW(nullptr, nullptr), CloseHandle);
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
            (command.mostBytes > 0 ? JOB_OBJECT_LIMIT_PROCESS_MEMORY : 0);
        limits.ProcessMemoryLimit = command.mostBytes;
        SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits,
                                sizeof limits);
        const std::shared_ptr<void> child(
            OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, static_cast<DWORD>(group_)),
            CloseHandle);
        AssignProcessToJobObject(job_.get(), child.get());
#endif
    }

    const std::atomic<bool>& abandoned_;
    std::string errors_;
    QProcess process_;
    QProcess guard_;
    qint64 group_ = 0;
    std::shared_ptr<void> job_; // on Windows, in place of the guard
};

} // namespace

// Python's own installer for Windows makes py. The Store's and Anaconda's make python.
QString pythonCommand() {
#ifdef Q_OS_WIN
    // Qt's own reading of PATH loses letters outside the system's code page.
    const QStringList folders = qEnvironmentVariable("PATH").split(';', Qt::SkipEmptyParts);
    return QStandardPaths::findExecutable("py", folders).isEmpty() ? "python" : "py";
#else
    return "python3";
#endif
}

QString bundledPython() {
#ifdef Q_OS_WIN
    // Qt tells the program's folder only once there is an application.
    std::wstring program(32768, L'\0');
    program.resize(GetModuleFileNameW(nullptr, program.data(), static_cast<DWORD>(program.size())));
    return QStandardPaths::findExecutable(
        "python", {QFileInfo(QString::fromStdWString(program)).path() + "/python"});
#else
    return {};
#endif
}

QStringList wordsOf(const QString& typed) {
    return QProcess::splitCommand(typed);
}

std::unique_ptr<Pipe> startChild(const Command& command, const std::atomic<bool>& abandoned) {
    return std::make_unique<Child>(command, abandoned);
}

} // namespace ponglab
