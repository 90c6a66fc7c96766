#include "widgets/lectern/playlist_dialog.h"

#include "core/parameters/input_error.h"
#include "widgets/export/replacing.h"
#include "widgets/export/saving.h"
#include "widgets/lectern/speaker_notes.h"
#include "widgets/look/controls.h"
#include "widgets/look/theme.h"
#include "widgets/overlays/catalog.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace ponglab {
namespace {

constexpr double runUpSeconds = 3;

QString lineOf(const Playlist& playlist, int index) {
    return QString("%1.  %2").arg(QString::number(index + 1), titleOf(playlist[index]));
}

} // namespace

PlaylistDialog::PlaylistDialog(QWidget* parent)
    : QDialog(parent), list_(new QListWidget), caption_(new QLineEdit), text_(new QPlainTextEdit),
      notes_(new QPlainTextEdit),
      asksFirst_(new QCheckBox(tr("&Ask first: a click reveals the verdict and the math"))),
      playsUp_(new QCheckBox(tr("A click first pla&ys the three seconds that lead up to it"))),
      needingASlide_{caption_, notes_} {
    setWindowTitle(tr("Playlist[*]"));
    list_->setObjectName("slides");
    list_->setAccessibleName(tr("Slides"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    caption_->setObjectName("caption");
    caption_->setAccessibleName(tr("Caption"));
    caption_->setPlaceholderText(tr("A caption for the class to see"));
    caption_->setMaxLength(120);
    for (const auto& [box, name, hint] : {std::tuple{text_, "slide text", tr("The slide's text")},
                                          {notes_, "slide notes", tr("Notes for the speaker")}}) {
        box->setObjectName(name);
        box->setAccessibleName(hint);
        box->setPlaceholderText(hint);
        box->setTabChangesFocus(true);
        box->setFixedHeight(4 * fontMetrics().lineSpacing() + 10);
    }

    auto* grid = new QGridLayout(this);
    grid->addWidget(
        plainLabel(tr("Set up a moment, a lesson step or an experiment, and add it."), "quiet"), 0,
        0, 1, 2);
    grid->addWidget(list_, 1, 0);
    grid->addWidget(caption_, 2, 0);
    grid->addWidget(text_, 3, 0);
    grid->addWidget(notes_, 4, 0);
    grid->addWidget(asksFirst_, 5, 0);
    grid->addWidget(playsUp_, 6, 0);
    grid->addLayout(makeButtons(), 1, 1, 6, 1);
    resize(QSize(720, 520) * magnification());

    connect(list_, &QListWidget::currentRowChanged, this, &PlaylistDialog::showChosen);
    connect(caption_, &QLineEdit::textEdited, this, [this](const QString& text) {
        change([&](Slide& slide) { slide.caption = text.toStdString(); });
    });
    connect(text_, &QPlainTextEdit::textChanged, this, [this] {
        change([this](Slide& slide) { slide.text = text_->toPlainText().toStdString(); });
    });
    connect(notes_, &QPlainTextEdit::textChanged, this, [this] {
        change([this](Slide& slide) { slide.notes = notes_->toPlainText().toStdString(); });
    });
    connect(asksFirst_, &QCheckBox::clicked, this,
            [this](bool on) { change([&](Slide& slide) { slide.asksFirst = on; }); });
    connect(playsUp_, &QCheckBox::clicked, this, [this](bool on) {
        change([&](Slide& slide) {
            const Tick runUp = std::llround(std::ceil(runUpSeconds * slide.playback *
                                                      slide.scenario.start.parameters.tickRate));
            const Tick from = std::max<Tick>(slide.scenario.view.tick.value_or(0) - runUp, 0);
            slide.playFrom = on ? std::optional{from} : std::nullopt;
        });
    });
    showChosen();
}

QLayout* PlaylistDialog::makeButtons() {
    auto* column = new QVBoxLayout;
    const auto addButton = [&](const char* name, const QString& text, auto act) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, act);
        column->addWidget(button);
        return button;
    };
    addButton("add slide", tr("Add &What Is on Show"), &PlaylistDialog::addWanted);
    addButton("add text slide", tr("Add a &Text Slide"), [this] { add({.text = ""}); });
    needingASlide_ << addButton("slide up", tr("Move &Up"), [this] { moveChosen(-1); })
                   << addButton("slide down", tr("Move &Down"), [this] { moveChosen(1); })
                   << addButton("remove slide", tr("&Remove"), [this] {
                          playlist_.erase(playlist_.begin() + chosen());
                          setWindowModified(true);
                          showSlides(chosen());
                      });
    column->addStretch(1);
    addButton("open playlist", tr("&Open…"), [this] {
        askForFile(this, tr("Open a Playlist"), tr("Playlists (*.toml)"),
                   [this](const QString& path) { load(path); });
    });
    addButton("open lecture", tr("&Lecture on Tunneling"), [this] { load("lecture"); });
    addButton("open ai lecture", tr("Lecture on A&I"), [this] { load("ai-lecture"); });
    addButton("open physics lecture", tr("Lecture on &Balls and Bricks"),
              [this] { load("physics-lecture"); });
    needingASlide_ << addButton("save handout", tr("Save the &Notes as PDF…"), [this] {
        askAndSave(this, "notes", {"pdf"}, [this](const QString&) { return handoutOf(playlist_); });
    });
    needingASlide_ << addButton("save playlist", tr("&Save As…"), [this] {
        askAndSavePlaylist([] {});
    }) << addButton("present", tr("&Present from Here"), &PlaylistDialog::presentWanted);
    setLeading(needingASlide_.last(), true);
    return column;
}

int PlaylistDialog::chosen() const {
    return list_->currentRow();
}

void PlaylistDialog::choose(int index) {
    list_->setCurrentRow(index);
}

void PlaylistDialog::add(Slide slide) {
    if (playlist_.size() == maxSlides) {
        showMessage(this, tr("The playlist is full."), tr("It can have %1 slides.").arg(maxSlides));
        return;
    }
    playlist_.insert(playlist_.begin() + chosen() + 1, std::move(slide));
    setWindowModified(true);
    showSlides(chosen() + 1);
    caption_->setFocus();
}

void PlaylistDialog::change(const std::function<void(Slide&)>& edit) {
    edit(playlist_[chosen()]);
    setWindowModified(true);
    list_->currentItem()->setText(lineOf(playlist_, chosen()));
}

void PlaylistDialog::moveChosen(int direction) {
    if (const int other = chosen() + direction; other >= 0 && other < std::ssize(playlist_)) {
        std::swap(playlist_[chosen()], playlist_[other]);
        setWindowModified(true);
        showSlides(other);
    }
}

void PlaylistDialog::showSlides(int index) {
    {
        const QSignalBlocker untilFilled(list_);
        list_->clear();
        while (list_->count() < std::ssize(playlist_)) {
            list_->addItem(lineOf(playlist_, list_->count()));
        }
        list_->setCurrentRow(std::min(index, list_->count() - 1));
    }
    showChosen();
}

void PlaylistDialog::showChosen() {
    const Slide* slide = chosen() < 0 ? nullptr : &playlist_[chosen()];
    for (QWidget* control : needingASlide_) {
        control->setEnabled(slide != nullptr);
    }
    caption_->setText(slide == nullptr ? QString() : qs(slide->caption));
    const QSignalBlocker textIsNotTyped(text_);
    const QSignalBlocker notesAreNotTyped(notes_);
    text_->setPlainText(slide == nullptr ? QString() : qs(slide->text.value_or("")));
    text_->setVisible(slide != nullptr && slide->text);
    notes_->setPlainText(slide == nullptr ? QString() : qs(slide->notes));
    for (QCheckBox* option : {asksFirst_, playsUp_}) {
        option->setEnabled(slide != nullptr && slide->isMoment());
    }
    asksFirst_->setChecked(slide != nullptr && slide->asksFirst);
    playsUp_->setChecked(slide != nullptr && slide->playFrom);
}

void PlaylistDialog::load(const QString& path, const Next& loaded) {
    try {
        leave([this, slides = loadPlaylist(path, overlayIds()), loaded] {
            playlist_ = slides;
            setWindowModified(false);
            showSlides(0);
            loaded();
        });
    } catch (const InputError& error) {
        showMessage(this, tr("The playlist cannot be opened."), QString::fromUtf8(error.what()));
    }
}

bool PlaylistDialog::save(const QString& path) {
    return attemptSaving(this, [&] {
        saveFile(path, QByteArray::fromStdString(writePlaylist(playlist_, path)));
        setWindowModified(false);
    });
}

void PlaylistDialog::askAndSavePlaylist(const Next& saved) {
    askWhereToSave(this, tr("Save the Playlist"), "playlist", {"toml"},
                   [this, saved](const QString& path) {
                       askToReplace(this, path, handwritingAtStake(path),
                                    [this, path, saved](Replacing answer) {
                                        if (answer == Replacing::SaveElsewhere) {
                                            askAndSavePlaylist(saved);
                                        } else if (answer == Replacing::Replace && save(path)) {
                                            saved();
                                        }
                                    });
                   });
}

void PlaylistDialog::leave(const Next& then) {
    if (!isWindowModified() || playlist_.empty()) {
        then();
        return;
    }
    askToSave(this, tr("Save your changes to the playlist?"), [this, then](int answer) {
        if (answer == QMessageBox::Discard) {
            then();
        } else if (answer == QMessageBox::Save) {
            askAndSavePlaylist(then);
        }
    });
}

} // namespace ponglab
