// The real program in a real window: Xvfb, a window manager, and xdotool for hands.
#pragma once

#include "tests/support/program.h"

#include <QImage>
#include <QTemporaryDir>
#include <QTest>

namespace ponglab::test {

class Desktop {
public:
    Desktop() {
        // A server that reset when the first xdotool left could drop the window manager as it
        // starts.
        screen_.launch(
            "Xvfb",
            {"-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"},
            environment);
        screen_.waitForReadyRead(30'000);
        environment.insert("DISPLAY", ":" + screen_.readAll().trimmed());
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
            environment.insert(name, home.path());
        }
        environment.insert("PULSE_SERVER", "unix:" + home.filePath("sound"));
        manager_.launch("openbox", {}, environment);
    }

    bool start(const QStringList& arguments) {
        program.stop();
        return QTest::qWaitFor([&] { return xdotool({"get_num_desktops"}).status == 0; }, 30'000) &&
               launchAndActivate(arguments);
    }

    Finished xdotool(const QStringList& arguments) const {
        return execute("xdotool", arguments, environment);
    }
    void keys(const QStringList& names) const {
        xdotool(QStringList{"key", "--delay", "40"} + names);
    }
    QImage screenshot() const {
        return QImage::fromData(execute("import", {"-window", "root", "ppm:-"}, environment).out);
    }

    QTemporaryDir home;
    QProcessEnvironment environment = withoutDisplay();

private:
    bool launchAndActivate(const QStringList& arguments) {
        program.launch(PROGRAM, arguments, environment);
        return xdotool({"search", "--sync", "--onlyvisible", "--name", "^Pong Lab$",
                        "windowactivate", "--sync"})
                   .status == 0;
    }

    Background screen_;
    Background manager_;

public:
    Background program; // last, so that it ends before its display does
};

} // namespace ponglab::test
