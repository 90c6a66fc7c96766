// What follows the # in a link to the page. docs/browser.md lists the forms.
#pragma once

#include "core/timeline/scenario.h"
#include "lessons/library.h"

#include <QString>

namespace ponglab {

// One of the first three is set, unless the link has only a mode.
struct Link {
    std::optional<Scenario> scenario;
    std::optional<Lesson> lesson;
    QString assignment; // a file's path from the page's own folder
    QString preset;     // if the scenario is one, unchanged
    QString mode;
};

// The fragment is percent-encoded, as in the address. Throws InputError.
Link readLink(const QString& fragment);

// Throws InputError if it would be too long for a link.
QString fragmentFor(const Scenario& moment);

} // namespace ponglab
