#include "tests/support/runner.h"
#include "widgets/desktop/python_process.h"

#include <QApplication>

int main(int argc, char** argv) {
    const TEST_APPLICATION application(argc, argv);
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    ponglab::runPythonInProcesses([](const auto&, const auto&, bool) { return true; });
    return ponglab::test::runNamedTest(QCoreApplication::arguments());
}
