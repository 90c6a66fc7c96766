// Python scripts, and computers on which they cannot be run or cannot be confined.
#pragma once

#include "tests/support/scripts.h"
#include "tests/support/write_file.h"
#include "widgets/desktop/python_process.h"

namespace ponglab::test {

inline Scene withPython(const Scene& scene, std::string_view text) {
    return edited(scene, editsToUse(scene, compileScript("mine.py", text)));
}

// An `update` whose body starts on line 2. Its lines get their first indent here.
inline std::string pythonUpdate(const QString& body) {
    return ("def update(ball, paddles, court, dt):\n    " + QString(body).replace("\n", "\n    ") +
            "\n")
        .toStdString();
}

inline constexpr const char* pythonFlight = "ball.x += ball.vx * dt\nball.y += ball.vy * dt";

// What tests/support/main.cpp starts with.
inline void runAnyPython() {
    runPythonInProcesses([](const auto&, const auto&, bool) { return true; });
}

// While it lives, there is none.
struct WithoutPython {
    WithoutPython() { python::useExchange(nullptr); }
    ~WithoutPython() { runAnyPython(); }
    WithoutPython(const WithoutPython&) = delete;
    WithoutPython& operator=(const WithoutPython&) = delete;
};

// For PONGLAB_PYTHON: the real one, without the module through which it would ask for seccomp.
inline QString writeUnconfinablePython(const QString& path) {
    writeFile(path, "#!/bin/sh\nexec /usr/bin/python3 -S -s -P -c "
                    "\"import sys; sys.modules['ctypes'] = None; $5\"\n");
    QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner);
    return path;
}

// The globals of the module os, as a script can reach them past its own imports.
inline constexpr const char* pythonFindingOs =
    "next(c for c in ().__class__.__base__.__subclasses__() if c.__name__ == '_wrap_close')"
    ".__init__.__globals__";

} // namespace ponglab::test
