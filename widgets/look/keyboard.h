// What the whole program needs in order to be worked from the keyboard alone.
#pragma once

class QFocusEvent;
class QKeyEvent;
class QObject;
class QWidget;

namespace ponglab {

// For as long as the owner lives:
// - Enter presses the focused button or opens the focused list, since Space is the game's pause;
// - Tab goes through one panel at a time, and scrolls to where it lands;
// - one-letter shortcuts do not fire under a popup.
void serveKeyboard(QObject* owner);

bool isEnter(const QKeyEvent& event);
bool cameByTab(const QFocusEvent& event);

// False if the panel shows no control.
bool focusFirstIn(QWidget* panel);

// For a widget that paints itself: a frame, if the keyboard has brought it the focus.
void paintFocus(QWidget* widget);

} // namespace ponglab
