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
    } else if (link.scenario->start.parameters.own.log) {
        throw InputError("a log can be watched in the Lab, but not played");
    } else {
        window.modes().setMode(mode);
        window.arcade().start({link.preset.toStdString(), *link.scenario});
    }
}

} // namespace

void followLink(MainWindow& window, const QString& fragment,
                const std::function<void(const QString&)>& fetch) {
    try {
        const Link link = readLink(fragment);
        show(window, link, modeOf(link));
        if (link.lesson) {
            window.lessons().open(*link.lesson);
        } else if (!link.assignment.isEmpty()) {
            fetch(link.assignment);
        }
    } catch (const InputError& error) {
        showMessage(&window, QObject::tr("The link cannot be opened."),
                    QString::fromUtf8(error.what()));
    }
}

QString fragmentOnShow(MainWindow& window) {
    if (window.modes().mode() == Mode::Lessons) {
        if (window.lessons().court() == nullptr) {
            return "mode=lessons";
        }
        const Lesson& lesson = window.lessons().tutor().lesson();
        if (!lesson.folder.startsWith(':')) {
            throw InputError("only a lesson of the course has a link of its own");
        }
        return "lesson=" + qs(lesson.id);
    }
    window.drafts().finishTyping();
    const Session& session = window.session();
    Scenario moment = momentOf(session.scene(), session.history().scenario().title);
    moment.view = {std::vector(window.view().overlays().begin(), window.view().overlays().end()),
                   0};
    return fragmentFor(moment);
}

} // namespace ponglab
