// Runs the real program, and others, as a user's shell would.
#pragma once

#include "tests/support/json.h"

#include <QProcess>

namespace ponglab::test {

struct Finished {
    int status = -1;
    QByteArray out;
    QString errors;

    Json json() const { return jsonIn(out); }
};

inline Finished execute(const QString& program, const QStringList& arguments,
                        const QProcessEnvironment& environment) {
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    const bool ended =
        process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

inline QProcessEnvironment withoutDisplay() {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    return environment;
}

inline Finished ponglab(const QStringList& arguments) {
    return execute(PROGRAM, arguments, withoutDisplay());
}

// A process that ends with its owner.
class Background : public QProcess {
public:
    ~Background() override { stop(); }

    void launch(const QString& name, const QStringList& words,
                const QProcessEnvironment& variables) {
        setProcessEnvironment(variables);
        start(name, words);
    }
    void stop() {
        terminate();
        if (!waitForFinished(3000)) {
            kill();
            waitForFinished();
        }
    }
};

} // namespace ponglab::test
