// Controls that leave the game's keys alone: a click gives them no focus, and the wheel passes by.
#pragma once

#include <QWidget>

class QAction;
class QLabel;
class QScrollArea;
class QToolButton;

namespace ponglab {

void ignoreClickFocusAndWheel(QWidget* control);

template <typename Control, typename... Arguments>
Control* newControl(const Arguments&... arguments) {
    auto* control = new Control(arguments...);
    ignoreClickFocusAndWheel(control);
    return control;
}

// Plain text, whatever it holds. The role picks its look: "quiet", "heading", "title" or "fault".
QLabel* plainLabel(const QString& text = {}, const char* role = "");

QToolButton* buttonFor(QAction* action);

// Marks the button that the user most likely wants next.
void setLeading(QWidget* button, bool leading);

// Scrolls up and down only.
QScrollArea* scrolling(QWidget* content);

} // namespace ponglab
