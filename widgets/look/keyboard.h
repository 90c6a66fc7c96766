// What the whole program needs in order to be worked from the keyboard alone.
#pragma once

class QFocusEvent;
class QKeyEvent;
class QWidget;

namespace ponglab {

// Makes Tab go through one panel at a time.
void orderTabsByPanel(const QWidget* window);

void scrollIntoView(QWidget* control);

// Presses a button or opens a list. False for any other widget.
bool activate(QWidget* control);

bool isEnter(const QKeyEvent& event);
bool cameByTab(const QFocusEvent& event);

// False if the panel shows no control.
bool focusFirstIn(QWidget* panel);

// For a widget that paints itself: a frame, if the keyboard has brought it the focus.
void paintFocus(QWidget* widget);

} // namespace ponglab
