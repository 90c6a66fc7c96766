// Opening what a link names, and making a link to what is on show.
#pragma once

#include <QString>

#include <functional>

namespace ponglab {

class MainWindow;

// Reports a failure in a dialog. An assignment's file is for the caller to fetch and open.
void followLink(MainWindow& window, const QString& fragment,
                const std::function<void(const QString& assignment)>& fetch);

// The lesson that is open, or else the Lab's moment with its scripts. Throws InputError.
QString fragmentOnShow(MainWindow& window);

} // namespace ponglab
