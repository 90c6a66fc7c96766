#include "widgets/panels/overlay_row.h"

#include "widgets/look/controls.h"
#include "widgets/look/icons.h"
#include "widgets/look/theme.h"
#include "widgets/panels/demonstrator.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QEvent>
#include <QGuiApplication>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace ponglab {
namespace {

constexpr QSize swatchSize(24, 10);

QIcon swatchOf(const Overlay& overlay) {
    return paintedIcon(swatchSize, [&overlay](QPainter& painter) {
        const Ink ink = overlay.ink();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(ink.color, ink.width + 0.6, ink.style, Qt::FlatCap));
        painter.drawLine(0, swatchSize.height() / 2, swatchSize.width(), swatchSize.height() / 2);
    });
}

} // namespace

OverlayRow::OverlayRow(const Overlay& overlay, ViewState& view, Demonstrator& demonstrator)
    : overlay_(overlay), view_(view), toggle_(newControl<QCheckBox>(tq(overlay.label))),
      alone_(newControl<QToolButton>()) {
    toggle_->setObjectName(qs(overlay.id));
    toggle_->setIcon(swatchOf(overlay));
    toggle_->setIconSize(swatchSize * magnification());
    toggle_->setToolTip("<p>" + tq(overlay.summary) + "</p><p>" +
                        tr("Its key is %1. Shift and a click show it alone.").arg(overlay.key) +
                        "</p>");
    alone_->setObjectName("only " + qs(overlay.id));
    alone_->setText(tr("Only"));
    alone_->setToolTip(tr("Show this overlay alone, or bring the others back"));
    alone_->setAutoRaise(true);
    QSizePolicy policy = alone_->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    alone_->setSizePolicy(policy);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(5);
    row->addWidget(toggle_, 1);
    row->addWidget(alone_);
    row->addWidget(plainLabel(overlay.key, "quiet"));
    alone_->hide();
    if (const Demonstration* demonstration = demonstrationOf(overlay.id)) {
        auto* showMe = newControl<QToolButton>();
        showMe->setObjectName("show me " + qs(overlay.id));
        showMe->setText(tr("Show me"));
        showMe->setAccessibleName(tr("Show me: %1").arg(demonstration->title));
        row->addWidget(showMe);
        connect(showMe, &QToolButton::clicked, &demonstrator,
                [&demonstrator, demonstration] { demonstrator.show(*demonstration); });
    }

    const auto follow = [this] { toggle_->setChecked(view_.overlays().contains(overlay_.id)); };
    connect(toggle_, &QCheckBox::clicked, this, [this](bool on) {
        QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)
            ? view_.toggleAlone(overlay_.id)
            : view_.setOverlay(overlay_.id, on);
    });
    connect(alone_, &QToolButton::clicked, this, [this] { view_.toggleAlone(overlay_.id); });
    connect(&view, &ViewState::overlaysChanged, this, follow);
    follow();
}

void OverlayRow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        toggle_->setIconSize(swatchSize * magnification());
    }
}

void OverlayRow::enterEvent(QEnterEvent* /*event*/) {
    view_.lightOverlay(overlay_.id);
    alone_->show();
}

void OverlayRow::leaveEvent(QEvent* /*event*/) {
    view_.lightOverlay({});
    alone_->hide();
}

} // namespace ponglab
