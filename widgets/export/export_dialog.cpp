#include "widgets/export/export_dialog.h"

#include "core/files/scenario_file.h"
#include "core/parameters/input_error.h"
#include "widgets/court/picture_view.h"
#include "widgets/export/progress_dialog.h"
#include "widgets/export/saving.h"
#include "widgets/session/session.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace ponglab {
namespace {

constexpr QSize previewSize(480, 320);

// What a zoomed view shows; nothing if that is the whole court.
std::optional<Box> partShown(const PictureView& view) {
    const Box visible = view.camera().visible();
    const Box court = view.session().scene().parameters.court.box();
    return contains(visible, court.low()) && contains(visible, court.high())
               ? std::nullopt
               : std::optional{visible};
}

} // namespace

void copyPicture(const PictureView& view) {
    QGuiApplication::clipboard()->setImage(imageOf(
        courtFigure(view.picture(), {view.size() * view.devicePixelRatio(), partShown(view)})));
}

ExportDialog::ExportDialog(const PictureView& view, QWidget* parent)
    : QDialog(parent), view_(view), format_(new QComboBox), subject_(new QComboBox),
      size_(new QComboBox), theme_(new QComboBox), math_(new QCheckBox(tr("With the worked math"))),
      first_(new QSpinBox), last_(new QSpinBox), playback_(new QComboBox), preview_(new QLabel) {
    setWindowTitle(tr("Export"));
    preview_->setFixedSize(previewSize);
    preview_->setAlignment(Qt::AlignCenter);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* copy = buttons->addButton(tr("&Copy Picture"), QDialogButtonBox::ActionRole);
    buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole)->setDefault(true);
    form_ = makeForm();
    auto* grid = new QGridLayout(this);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    grid->setSpacing(14);
    grid->addLayout(form_, 0, 0);
    grid->addWidget(preview_, 0, 1);
    grid->addWidget(buttons, 1, 0, 1, 2);

    for (const QComboBox* box : {format_, subject_, size_, theme_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    }
    connect(math_, &QCheckBox::toggled, this, &ExportDialog::refresh);
    connect(first_, &QSpinBox::valueChanged, last_, &QSpinBox::setMinimum);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setImage(QImage::fromData(encode("png")));
        accept();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::askWhereAndSave);
    refresh();
}

QFormLayout* ExportDialog::makeForm() {
    const Session& session = view_.session();
    const bool concealed = view_.picture().concealed;
    format_->addItem(tr("PNG picture"), "png");
    format_->addItem(tr("SVG drawing"), "svg");
    format_->addItem(tr("PDF page"), "pdf");
    subject_->addItem(tr("The view"));
    if (!concealed) { // each of these would give a lesson's answer away
        format_->addItem(tr("Looping GIF"), "gif");
        format_->addItem(tr("CSV table"), "csv");
        subject_->addItem(tr("The close-up"));
    }
    math_->setEnabled(!concealed && view_.picture().instant.refereed);
    for (const QSize size :
         {QSize(1280, 720), QSize(1920, 1080), QSize(3840, 2160), QSize(800, 600)}) {
        size_->addItem(QString("%1 × %2").arg(size.width()).arg(size.height()), size);
    }
    theme_->addItems(themeNames());
    theme_->setCurrentIndex(static_cast<int>(themeInUse()));
    for (const double rate : {session.playback().rate(), 1.0, 0.5, 0.25, 0.1, 0.05, 0.02}) {
        if (playback_->findData(rate) < 0) {
            playback_->addItem(QString("× %1").arg(rate), rate);
        }
    }
    const int cursor = static_cast<int>(session.cursor());
    const int lead = qRound(2 * session.playback().rate() * session.scene().parameters.tickRate);
    for (QSpinBox* box : {first_, last_}) {
        box->setRange(0, std::max(static_cast<int>(session.history().lastTick()), cursor + 10'000));
        box->setButtonSymbols(QSpinBox::NoButtons);
    }
    first_->setValue(std::max(cursor - lead, 0));
    last_->setMinimum(first_->value());
    last_->setValue(first_->value() + std::max(lead, 1));

    auto* form = new QFormLayout;
    const auto add = [form](const QString& label, QWidget* field, const char* name) {
        field->setObjectName(name);
        form->addRow(label, field);
    };
    add(tr("&Format"), format_, "format");
    add(tr("Sh&ow"), subject_, "subject");
    add(tr("Si&ze"), size_, "size");
    add(tr("&Theme"), theme_, "theme");
    add({}, math_, "with math");
    add(tr("F&rom tick"), first_, "first");
    add(tr("To tic&k"), last_, "last");
    add(tr("&Playback"), playback_, "rate");
    return form;
}

Picture ExportDialog::picture() const {
    Picture shown = view_.picture();
    shown.closeUp = subject_->currentIndex() == 1;
    shown.instant.showsPastEvents = !shown.closeUp;
    return shown;
}

Span ExportDialog::span() const {
    return {first_->value(), last_->value(), playback_->currentData().toDouble()};
}

Framing ExportDialog::framing() const {
    return {size_->currentData().toSize(),
            picture().closeUp ? closeUpBox(view_.session().frame()) : partShown(view_),
            math_->isChecked()};
}

void ExportDialog::refresh() {
    const QString suffix = format_->currentData().toString();
    const bool spans = suffix == "gif" || suffix == "csv";
    for (QWidget* field : std::initializer_list<QWidget*>{subject_, size_, theme_, math_}) {
        form_->setRowVisible(field, suffix != "csv");
    }
    form_->setRowVisible(first_, spans);
    form_->setRowVisible(last_, spans);
    form_->setRowVisible(playback_, suffix == "gif");

    const ScopedTheme scopedTheme(static_cast<Theme>(theme_->currentIndex()));
    QPixmap shown = QPixmap::fromImage(imageOf(courtFigure(picture(), framing()))
                                           .scaled(previewSize * devicePixelRatio(),
                                                   Qt::KeepAspectRatio, Qt::SmoothTransformation));
    shown.setDevicePixelRatio(devicePixelRatio());
    preview_->setPixmap(shown);
}

QByteArray ExportDialog::encode(const QString& suffix) const {
    const Scenario& scenario = view_.session().history().scenario();
    if (suffix == "csv") {
        return tableOf(scenario, span());
    }
    const ScopedTheme scopedTheme(static_cast<Theme>(theme_->currentIndex()));
    return suffix == "gif" ? filmOf(scenario, span(), picture(), framing())
                           : encodeFigure(courtFigure(picture(), framing()), suffix);
}

void ExportDialog::askWhereAndSave() {
    const QString name = QString("tick-%1").arg(view_.session().cursor());
    if (const QString suffix = format_->currentData().toString(); suffix != "gif") {
        askAndSave(
            this, name, {suffix}, [this](const QString& chosen) { return encode(chosen); }, {},
            [this] { accept(); });
        return;
    }
    try {
        checkFilmLength(view_.session().history().scenario(), span());
    } catch (const InputError& error) {
        showMessage(this, tr("That is too long."), QString::fromUtf8(error.what()));
        return;
    }
    askWhereToSave(this, tr("Export"), name, {"gif"},
                   [this](const QString& path) { attemptSaving(this, [&] { saveFilm(path); }); });
}

void ExportDialog::saveFilm(const QString& path) {
    checkCanSave(path);
    suffixAmong(path, {"gif"});
    const auto theme = static_cast<Theme>(theme_->currentIndex());
    const auto film = [&] {
        const ScopedTheme scopedTheme(theme);
        return std::make_shared<Film>(view_.session().history().scenario(), span(), picture(),
                                      framing());
    }();
    workWithProgress(
        this, tr("Export"), tr("Drawing the frames…"),
        [film, theme] {
            const ScopedTheme scopedTheme(theme); // not between frames, when the windows repaint
            return film->drawNextFrame();
        },
        [this, film, path](bool finished) {
            if (finished && attemptSaving(this, [&] { saveFile(path, film->bytes()); })) {
                accept();
            }
        });
}

} // namespace ponglab
