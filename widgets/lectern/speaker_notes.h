// A playlist's notes, which are for the speaker alone: in a window for a second screen, or on
// paper.
#pragma once

#include "lessons/playlist.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace ponglab {

class SpeakerNotes : public QWidget {
    Q_OBJECT

public:
    explicit SpeakerNotes(QWidget* audience);

    void showSlide(const Playlist& playlist, int index);

    // On a screen that the audience's window is not on. False if there is none.
    bool moveToOtherScreen();

private:
    QLabel* title_;
    QPlainTextEdit* notes_;
    QLabel* next_;
};

// A PDF that lists each slide with its notes.
QByteArray handoutOf(const Playlist& playlist);

} // namespace ponglab
