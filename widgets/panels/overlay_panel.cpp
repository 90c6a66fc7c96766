#include "widgets/panels/overlay_panel.h"

#include "widgets/look/controls.h"
#include "widgets/look/icons.h"
#include "widgets/look/keyboard.h"
#include "widgets/session/session.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>

namespace ponglab {
namespace {

constexpr QSize swatchSize(24, 10);

QIcon swatchOf(const Overlay& overlay) {
    return paintedIcon(swatchSize, [&overlay](QPainter& painter) {
        const Ink ink = overlay.ink();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(ink.color, ink.width, ink.style, Qt::FlatCap));
        painter.drawLine(0, swatchSize.height() / 2, swatchSize.width(), swatchSize.height() / 2);
    });
}

// One stop for Tab, where a label's own links would make two.
class Note : public QLabel {
protected:
    void paintEvent(QPaintEvent* event) override {
        QLabel::paintEvent(event);
        paintFocus(this);
    }

    void keyPressEvent(QKeyEvent* event) override {
        event->setAccepted(isEnter(*event));
        if (event->isAccepted()) {
            emit linkActivated("offer");
        }
    }
};

} // namespace

OverlayPanel::OverlayPanel(Session& session, ViewState& view) : session_(session), view_(view) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 0, 10, 4);
    grid->setVerticalSpacing(1);
    grid->setHorizontalSpacing(4);
    grid->setColumnStretch(0, 1);
    for (const Overlay& overlay : overlays()) {
        const Row row{&overlay, newControl<QCheckBox>(tq(overlay.label)), new Note};
        row.toggle->setObjectName(qs(overlay.id));
        row.toggle->setIcon(swatchOf(overlay));
        row.toggle->setIconSize(swatchSize);
        row.toggle->setToolTip("<p>" + tq(overlay.summary) + "</p>");
        row.note->setObjectName(qs(overlay.id) + " note");
        row.note->setTextFormat(Qt::RichText);
        row.note->setProperty("role", "quiet");
        row.note->setFocusPolicy(Qt::TabFocus);
        row.note->setWordWrap(true);
        row.note->setContentsMargins(20, 0, 0, 2);
        connect(row.toggle, &QCheckBox::clicked, this,
                [this, &overlay](bool on) { view_.setOverlay(overlay.id, on); });
        connect(row.note, &QLabel::linkActivated, this, [this, &overlay] { acceptOffer(overlay); });

        const int line = grid->rowCount();
        grid->addWidget(row.toggle, line, 0);
        grid->addWidget(plainLabel(overlay.key, "quiet"), line, 1, Qt::AlignCenter);
        grid->addWidget(row.note, line + 1, 0, 1, 2);
        rows_.push_back(row);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    connect(&view, &ViewState::overlaysChanged, this, &OverlayPanel::refresh);
    session.panels().add(this, [this] { refresh(); });
    refresh();
}

void OverlayPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        refresh();
    }
}

void OverlayPanel::refresh() {
    for (const Row& row : rows_) {
        const bool on = view_.overlays().contains(row.overlay->id);
        const std::optional<EmptyReason> emptyReason =
            on ? row.overlay->emptyReason(session_.frame()) : std::nullopt;
        // A note that came and went with the rally would make the list jump.
        const bool noted = emptyReason && !(emptyReason->passing && session_.playing());
        row.toggle->setChecked(on);
        row.note->setVisible(noted);
        if (noted) {
            row.note->setText(
                QString("%1<br><a href='offer' style='color:%2'>%3</a>")
                    .arg(emptyReason->reason, colors::accent.name(), emptyReason->offer));
        }
    }
}

void OverlayPanel::acceptOffer(const Overlay& overlay) {
    const std::optional<EmptyReason> emptyReason = overlay.emptyReason(session_.frame());
    if (emptyReason && emptyReason->edits.empty()) {
        session_.jumpToEvent(1);
    } else if (emptyReason) {
        session_.edit(emptyReason->edits, emptyReason->offer);
    }
}

} // namespace ponglab
