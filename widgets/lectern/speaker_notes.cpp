#include "widgets/lectern/speaker_notes.h"

#include "widgets/look/controls.h"
#include "widgets/look/theme.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QGuiApplication>
#include <QLabel>
#include <QPdfWriter>
#include <QPlainTextEdit>
#include <QScreen>
#include <QTextDocument>

namespace ponglab {

SpeakerNotes::SpeakerNotes(QWidget* audience)
    : QWidget(audience, Qt::Tool), title_(plainLabel({}, "title")), notes_(new QPlainTextEdit),
      next_(plainLabel({}, "quiet")) {
    setWindowTitle(tr("Speaker's Notes"));
    setAttribute(Qt::WA_ShowWithoutActivating); // the clicker's keys are for the slides
    title_->setObjectName("notes title");
    title_->setWordWrap(true);
    notes_->setObjectName("notes on show");
    notes_->setAccessibleName(tr("Notes"));
    notes_->setReadOnly(true);
    notes_->setFocusPolicy(Qt::NoFocus);
    notes_->setPlaceholderText(tr("A slide's notes show here while it is presented."));
    next_->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->addWidget(title_);
    column->addWidget(notes_, 1);
    column->addWidget(next_);
    resize(720, 480);
}

void SpeakerNotes::showSlide(const Playlist& playlist, int index) {
    title_->setText(
        tr("%1 of %2: %3").arg(index + 1).arg(playlist.size()).arg(titleOf(playlist[index])));
    notes_->setPlainText(qs(playlist[index].notes));
    notes_->setPlaceholderText(tr("This slide has no notes."));
    next_->setText(index + 1 < std::ssize(playlist)
                       ? tr("Next: %1").arg(titleOf(playlist[index + 1]))
                       : tr("This is the last slide."));
}

bool SpeakerNotes::moveToOtherScreen() {
    QList<QScreen*> others = QGuiApplication::screens();
    others.removeAll(parentWidget()->screen());
    if (others.isEmpty()) {
        return false;
    }
    const QRect room = others.front()->availableGeometry();
    setScreen(others.front());
    setGeometry(room.marginsRemoved(
        QMargins(room.width(), room.height(), room.width(), room.height()) / 8));
    return true;
}

QByteArray handoutOf(const Playlist& playlist) {
    const auto paragraph = [](const std::string& words, const char* style) {
        return words.empty() ? QString()
                             : QString("<p style='white-space:pre-wrap; margin:3px 0; %1'>%2</p>")
                                   .arg(style, qs(words).trimmed().toHtmlEscaped());
    };
    QString html;
    for (std::size_t index = 0; index < playlist.size(); ++index) {
        const Slide& slide = playlist[index];
        html += QString("<p style='margin:14px 0 0 0'><b>%1. %2</b></p>")
                    .arg(QString::number(index + 1), titleOf(slide).toHtmlEscaped()) +
                paragraph(slide.text.value_or(""), "color:#555; font-style:italic") +
                paragraph(slide.notes, "");
    }
    QFont font = uiFont(12);
    font.setPointSize(11);
    QTextDocument document;
    document.setDefaultFont(font);
    document.setHtml("<body style='color:black'>" + html + "</body>");
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&file);
        writer.setCreator("Pong Lab");
        document.print(&writer);
    }
    return file.data();
}

} // namespace ponglab
