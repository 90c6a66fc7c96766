// Putting a playlist together, and opening and saving it.
#pragma once

#include "lessons/playlist.h"
#include "widgets/platform/waiting.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace ponglab {

class PlaylistDialog : public QDialog {
    Q_OBJECT

public:
    explicit PlaylistDialog(QWidget* parent);

    const Playlist& playlist() const { return playlist_; }
    int chosen() const;
    void choose(int index);
    // After the chosen one.
    void add(Slide slide);

    // These report a failure in a dialog.
    void load(const QString& path, const Next& loaded = [] {});
    bool save(const QString& path);
    // Asks about unsaved changes, and goes on unless the user would rather stay.
    void leave(const Next& then);

signals:
    void addWanted();
    void presentWanted();

private:
    QLayout* makeButtons();
    void change(const std::function<void(Slide&)>& edit);
    void moveChosen(int direction);
    void showSlides(int index);
    void showChosen();
    void askAndSavePlaylist(const Next& saved);

    Playlist playlist_;
    QListWidget* list_;
    QLineEdit* caption_;
    QPlainTextEdit* text_;
    QPlainTextEdit* notes_;
    QCheckBox* asksFirst_;
    QCheckBox* playsUp_;
    QList<QWidget*> needingASlide_;
};

} // namespace ponglab
