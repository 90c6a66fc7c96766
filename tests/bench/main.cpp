#include "widgets/desktop/python_process.h"
#include "widgets/look/theme.h"

#include <QApplication>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

int main(int argc, char** argv) {
    const QTemporaryDir home; // the user's own settings play no part
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    if (qEnvironmentVariableIsEmpty("DISPLAY")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    ponglab::applyTheme();
    ponglab::runPythonInProcesses([](const auto&, const auto&, bool) { return true; });
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
