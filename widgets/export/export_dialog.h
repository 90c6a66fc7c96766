// Takes what a court view shows out of the program: as a picture, a GIF or a table.
#pragma once

#include "widgets/export/film.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace ponglab {

class PictureView;

void copyPicture(const PictureView& view);

class ExportDialog : public QDialog {
    Q_OBJECT

public:
    // The view's session must stay paused while the dialog is up.
    ExportDialog(const PictureView& view, QWidget* parent);

    // As the dialog's choices stand.
    QByteArray encode(const QString& suffix) const;

private:
    QFormLayout* makeForm();
    Picture picture() const;
    Span span() const;
    Framing framing() const;
    void refresh();
    void askWhereAndSave();
    void saveFilm(const QString& path);

    const PictureView& view_;
    QComboBox* format_;
    QComboBox* subject_;
    QComboBox* size_;
    QComboBox* theme_;
    QCheckBox* math_;
    QSpinBox* first_;
    QSpinBox* last_;
    QComboBox* playback_;
    QLabel* preview_;
    QFormLayout* form_ = nullptr;
};

} // namespace ponglab
