#include "widgets/math/math_panel.h"

#include "widgets/look/controls.h"
#include "widgets/math/source_view.h"
#include "widgets/math/step_list.h"
#include "widgets/session/session.h"
#include "widgets/session/view_state.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace ponglab {

MathPanel::MathPanel(Session& session, ViewState& view, const QList<QAction*>& stepActions,
                     const QList<QAction*>& copyActions)
    : session_(session), view_(view), tabs_(newControl<QTabBar>()),
      caption_(plainLabel({}, "quiet")), source_(new SourceView) {
    tabs_->addTab(tr("Math"));
    tabs_->addTab(tr("Source"));
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    caption_->setObjectName("math caption");
    caption_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* copy = newControl<QToolButton>();
    copy->setText(tr("Copy"));
    copy->setMenu(new QMenu(copy));
    copy->menu()->addActions(copyActions);
    copy->setPopupMode(QToolButton::InstantPopup);

    auto* header = new QHBoxLayout;
    header->setContentsMargins(2, 0, 8, 0);
    header->setSpacing(3);
    header->addWidget(tabs_);
    header->addWidget(caption_, 1);
    for (QAction* action : stepActions) {
        header->addWidget(buttonFor(action));
    }
    header->addWidget(copy);
    if (copyActions.isEmpty()) {
        copy->hide();
    }

    auto* list = new StepList(session, view);
    QScrollArea* area = area_ = scrolling(list);
    // With the bar always there, the math does not reflow as the list grows and shrinks.
    area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    auto* pages = new QStackedWidget;
    pages->addWidget(area);
    pages->addWidget(source_);
    QLabel* veil = plainLabel(tr("The math is hidden until you press V."), "quiet");
    veil->setObjectName("math veil");
    veil->setAlignment(Qt::AlignCenter);
    veil->setWordWrap(true);
    pages->addWidget(veil);
    const auto choosePage = [this, pages, veil] {
        view_.withholds() ? pages->setCurrentWidget(veil)
                          : pages->setCurrentIndex(tabs_->currentIndex());
    };
    connect(&view, &ViewState::withholdingChanged, this, choosePage);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 2);
    column->setSpacing(4);
    column->addLayout(header);
    column->addWidget(pages, 1);

    connect(tabs_, &QTabBar::currentChanged, this, [this, choosePage](int index) {
        choosePage();
        emit widthWanted(index == 1 ? source_->readableWidth() : 0);
        refresh();
    });
    connect(list, &StepList::openRowMoved, area, [this, area, list](const QRectF& row) {
        openRowEnd_ = qRound(row.bottom());
        const int room = area->viewport()->height();
        list->resize(list->width(), std::max(list->minimumHeight(), room));
        QScrollBar* bar = area->verticalScrollBar();
        bar->setValue(std::min(std::max(bar->value(), qRound(row.bottom()) + 3 - room),
                               qRound(row.top()) - 1));
    });
    connect(&session, &Session::explainedChanged, this, &MathPanel::refresh);
    connect(&view, &ViewState::focusChanged, this, &MathPanel::refresh);
    refresh();
}

bool MathPanel::scrollOn() {
    QScrollBar* bar = area_->verticalScrollBar();
    const int room = area_->viewport()->height();
    const int from = bar->value();
    if (area_->isVisible() && openRowEnd_ > from + room) {
        bar->setValue(std::min(openRowEnd_ + 3 - room, from + room * 4 / 5));
    }
    return bar->value() != from;
}

void MathPanel::showMath() {
    tabs_->setCurrentIndex(0);
}

void MathPanel::refresh() {
    const Frame& frame = session_.playback().explainedFrame();
    const int open = view_.openStep();
    if (view_.isolatedStep() != nobody) {
        caption_->setText(tr("step %1 of %2").arg(open + 1).arg(frame.trace.steps.size()));
    } else {
        caption_->setText((session_.playback().holdsContact() ? tr("held: tick %1") : tr("tick %1"))
                              .arg(frame.tick()));
    }
    if (open != nobody && source_->isVisibleTo(this)) {
        source_->showStep(frame.trace.steps[open], frame.scene);
    }
}

} // namespace ponglab
