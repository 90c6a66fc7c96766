// ponglab list
#include "app/commands/arguments.h"
#include "app/commands/commands.h"
#include "core/ai/catalog.h"
#include "core/collision/catalog.h"
#include "core/files/presets.h"
#include "core/parameters/arrange.h"
#include "core/parameters/input_error.h"
#include "core/parameters/value.h"
#include "lessons/homework/ready.h"
#include "lessons/library.h"
#include "widgets/overlays/catalog.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ponglab {
namespace {

void printLine(std::string_view id, std::string_view summary, int width = 15) {
    fmt::print("{:<{}} {}\n", id, width, summary);
}

template <typename Row>
void printChoices(std::span<const Row> catalog) {
    for (const Row& row : catalog) {
        printLine(row.id, row.summary);
    }
}

void printPresets() {
    for (const std::string& id : presetIds()) {
        printLine(id, loadPreset(id).description);
    }
}

void printOverlays() {
    for (const Overlay& overlay : overlays()) {
        printLine(overlay.id, overlay.summary);
    }
}

void printLessons() {
    for (const Lesson& lesson : loadCourse()) {
        printLine(lesson.id, lesson.title, 20);
    }
}

void printAssignments() {
    for (const ReadyAssignment& ready : readyAssignments()) {
        printLine(ready.id, fmt::format("{} ({})", ready.title, fmt::join(ready.lessons, ", ")));
    }
}

void eachParameter(const std::function<void(const std::string& key, const Parameter&)>& visit) {
    for (const auto& [prefix, rows] : {std::pair{"", sceneParameters()},
                                       {"ball.N.", ballParameters()},
                                       {"paddle.N.", paddleParameters()},
                                       {"obstacle.N.", obstacleParameters()}}) {
        for (const Parameter& row : rows) {
            if (row.role != Role::Memory) {
                visit(fmt::format("{}{}", prefix, row.key), row);
            }
        }
    }
}

void printParameters() {
    eachParameter([](const std::string& key, const Parameter& row) {
        printLine(key, fmt::format("{} Takes {}.", row.help, describeAllowed(row)), 28);
    });
}

void printReference() {
    Scene neutral;
    addBall(neutral);
    addPaddle(neutral);
    addObstacle(neutral);
    fmt::print("# Parameters\n\n`ponglab list parameters --markdown` writes this page from the "
               "program's own table.\n"
               "N counts from 0. A paddle's defaults are those of the first, on the left.\n\n"
               "| Key | Takes | Default | Meaning |\n|---|---|---|---|\n");
    eachParameter([&](const std::string& key, const Parameter& row) {
        fmt::print(
            "| `{}` | {} | `{}` | {} |\n", key, describeAllowed(row),
            formatValue(row.access.get(neutral, key.find(".N.") == std::string::npos ? nobody : 0)),
            row.help);
    });
}

} // namespace

int listCatalog(const Invocation& invocation) {
    const Arguments arguments(invocation.arguments, {}, {"markdown"});
    if (arguments.has("markdown") && arguments.word() != "parameters") {
        throw InputError("--markdown goes only with parameters");
    }
    const std::array<void (*)(), 8> printers{printPresets,
                                             [] { printChoices(builtInMethods()); },
                                             [] { printChoices(builtInResponses()); },
                                             [] { printChoices(builtInControllers()); },
                                             printOverlays,
                                             arguments.has("markdown") ? printReference
                                                                       : printParameters,
                                             printLessons,
                                             printAssignments};
    const std::vector<std::string> names{"presets",  "methods",    "responses", "controllers",
                                         "overlays", "parameters", "lessons",   "assignments"};
    if (arguments.word().isEmpty()) {
        throw InputError(fmt::format("say what to list: {}", fmt::join(names, ", ")));
    }
    printers[findName("list", arguments.word().toStdString(), names)]();
    return exitDone;
}

} // namespace ponglab
