#include "app/window/links.h"

#include "app/files/link.h"
#include "app/window/main_window.h"
#include "core/parameters/input_error.h"
#include "widgets/export/saving.h"
#include "widgets/lessons/lessons_page.h"
#include "widgets/look/theme.h"

namespace ponglab {
namespace {

Mode modeOf(const Link& link) {
    if (link.lesson || !link.assignment.isEmpty()) {
        return Mode::Lessons;
    }
    return link.mode.isEmpty() ? Mode::Lab
                               : static_cast<Mode>(findName("mode", link.mode.toStdString(),
                                                            {modeIds.begin(), modeIds.end()}));
}

void show(MainWindow& window, const Link& link, Mode mode) {
    if (!link.scenario) {
        window.modes().setMode(mode);
    } else if (mode != Mode::Play) {
        window.documents().leave([&window, link, mode] {
            window.modes().setMode(Mode::Lab);
            window.documents().adopt(*link.scenario, link.preset,
                                     [&window, mode] { window.modes().setMode(mode); });
        });
    } else if (sourceOf(link.scenario->start).isRecorded()) {
        throw InputError("a log can be watched in the Lab, but not played");
    } else {
        window.modes().setMode(mode);
        window.arcade().start({link.preset.toStdString(), *link.scenario});
    }
}

std::optional<int> stepOf(const Link& link) {
    if (!link.lesson || link.step.isEmpty()) {
        return std::nullopt;
    }
    std::vector<std::string> ids;
    for (const LessonStep& step : link.lesson->steps) {
        if (std::ranges::count(step.formerIds, link.step.toStdString()) > 0) {
            return static_cast<int>(ids.size());
        }
        ids.push_back(step.id);
    }
    return static_cast<int>(findName("step", link.step.toStdString(), ids));
}

void showLinkedWork(LessonsPage& lessons, const HandedAnswer& work) {
    Tutor& tutor = lessons.tutor();
    const std::optional<HandedAnswer> own = tutor.workOnShow();
    if (!work.code || !own || !own->code || own->code == work.code) {
        tutor.showWork(work);
        return;
    }
    askWhether(&lessons, QObject::tr("The link has code for this step, and you have your own."),
               QObject::tr("Replace Mine"), QObject::tr("Keep Mine"), [&tutor, work](bool replace) {
                   if (replace) {
                       tutor.showWork(work);
                   }
               });
}

QString fragmentOfLessons(LessonsPage& lessons) {
    const Tutor& tutor = lessons.tutor();
    const bool showsStep = lessons.court() != nullptr;
    if (showsStep && !tutor.step().sealed) {
        if (!tutor.lesson().isInCourse()) {
            throw InputError("only a lesson of the course has a link of its own");
        }
        return fragmentFor(tutor.lesson(), tutor.step(), tutor.workOnShow());
    }
    if (!showsStep && lessons.currentIndex() != 0) {
        throw InputError("a graded class has no link; export its marks instead");
    }
    if (lessons.homework() == nullptr) {
        return "mode=lessons";
    }
    const AssignmentLink link = lessons.assignmentLink();
    if (link.file.isEmpty()) {
        throw InputError(
            "this assignment was opened from a file, so it has no link; send the file");
    }
    return fragmentForAssignment(link.file, link.step);
}

} // namespace

void followLink(MainWindow& window, const QString& fragment, const Fetch& fetch) {
    try {
        const Link link = readLink(fragment);
        const std::optional<int> step = stepOf(link);
        show(window, link, modeOf(link));
        LessonsPage& lessons = window.lessons();
        if (link.lesson) {
            lessons.open(*link.lesson, step);
        } else if (!link.assignment.isEmpty()) {
            fetch(link.assignment,
                  [&lessons, from = AssignmentLink{link.assignment, link.step}](
                      const QString& path) { lessons.openAssignment(path, from); });
        }
        if (link.work) {
            showLinkedWork(lessons, *link.work);
        }
    } catch (const InputError& error) {
        showMessage(&window, QObject::tr("The link cannot be opened."),
                    QString::fromUtf8(error.what()));
    }
}

QString fragmentOnShow(MainWindow& window) {
    if (window.modes().mode() == Mode::Lessons) {
        return fragmentOfLessons(window.lessons());
    }
    return fragmentFor(window.documents().moment());
}

} // namespace ponglab
