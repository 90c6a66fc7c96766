// Decides who gets a key. It is the program's only application-wide key filter.
//
// The first of these that wants a key has it:
//   1. A GameKeyListener that holds the key down gets its release, wherever the focus has gone.
//   2. An open popup.
//   3. The focused widget, if its KeyRule says Keep. With no rule, a text field still keeps what
//      Qt gives it: printing characters and the editing keys.
//   4. The clicker, while a playlist is presented.
//   5. A GameKeyListener that claims the key, on the terms of 7 and with Shift up.
//   6. A shortcut.
//   7. A GameKeyListener whose view is visible, except under a modal dialog, with Ctrl, Alt or Meta
//      down, while a line edit is half typed, and for arrows that the focused control uses.
//   8. Navigation: Enter presses the focused button or opens the focused list, since Space is the
//      game's pause, and Tab goes through one panel at a time.
//   9. The focused widget, and then its parents.
#pragma once

#include <QList>
#include <QObject>

#include <cstdint>
#include <functional>

class QKeyEvent;
class QWidget;

namespace ponglab {

// It lasts as long as the application. A second call does nothing.
void installKeyRouter();

// Takes PageDown and Right as 1, and PageUp and Left as −1. An empty one gives them back.
void setClicker(std::function<void(int direction)> clicker);

enum class KeyClaim : std::uint8_t {
    Default,
    Keep,  // no shortcut, steering or navigation sees the key
    Yield, // a shortcut may have the key, though a text field would usually keep it
};

// Asked about each key while the widget has the focus.
using KeyRule = std::function<KeyClaim(const QKeyEvent&)>;
void setKeyRule(QWidget* widget, KeyRule rule);

// For a text editor. Unless it is read-only, it keeps every key that types, moves the caret, or
// undoes, copies, pastes or finds. F-keys, Escape and commands such as Ctrl+S stay the window's,
// unless they are listed.
void keepTypingKeys(QWidget* editor, const QList<Qt::Key>& alsoKept = {});

// For a widget that has no use for the arrows, so that they steer while it has the focus.
void leaveArrowsToGame(QWidget* widget);

// Is offered the keys of the whole window while its view, which owns it, is visible.
class GameKeyListener : public QObject {
public:
    explicit GameKeyListener(QWidget* view);
    ~GameKeyListener() override;

    const QWidget* view() const { return view_; }

    // Whether it wants the key even if that is a shortcut.
    virtual bool claims(const QKeyEvent& event) const = 0;
    // These return whether the key was used.
    virtual bool keyPressed(const QKeyEvent& event) = 0;
    virtual bool keyReleased(const QKeyEvent& event) = 0;

    // The view is hidden or its window has lost the keyboard, so no release will come.
    virtual void releaseKeys() = 0;

private:
    QWidget* view_;
};

} // namespace ponglab
