#include "widgets/panels/demonstration_card.h"

#include "widgets/look/controls.h"
#include "widgets/look/theme.h"
#include "widgets/panels/demonstrator.h"
#include "widgets/session/session.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace ponglab {

DemonstrationCard::DemonstrationCard(Session& session, const ViewState& view,
                                     Demonstrator& demonstrator)
    : view_(view), demonstrator_(demonstrator), words_(plainLabel()) {
    words_->setObjectName("demonstration");
    words_->setTextFormat(Qt::RichText);
    words_->setWordWrap(true);
    words_->setAlignment(Qt::AlignTop);
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (int which = 0; which < std::ssize(cases_); ++which) {
        QToolButton* button = cases_[which] = newControl<QToolButton>();
        button->setObjectName(QString("case %1").arg(which));
        button->setText(QString::number(which + 1));
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(button, &QToolButton::clicked, this,
                [this, which] { demonstrator_.show(*demonstrator_.shown(), which); });
        row->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(11, 7, 8, 7);
    column->addLayout(row);
    column->addWidget(words_);
    connect(&demonstrator, &Demonstrator::changed, this, &DemonstrationCard::refresh);
    connect(&session, &Session::historyChanged, this, &DemonstrationCard::refresh);
    connect(&view, &ViewState::withholdingChanged, this, &DemonstrationCard::refresh);
    refresh();
}

void DemonstrationCard::refresh() {
    const Demonstration* shown = demonstrator_.shown();
    setVisible(shown != nullptr);
    if (shown == nullptr) {
        return;
    }
    const int current = demonstrator_.shownCase();
    for (int which = 0; which < std::ssize(cases_); ++which) {
        const bool isOffered = which < std::ssize(shown->cases) && shown->cases.size() > 1;
        if (isOffered) {
            cases_[which]->setText(shown->cases[which].name);
        }
        cases_[which]->setChecked(which == current);
        cases_[which]->setVisible(isOffered);
    }
    // An outcome that may now be untrue goes, but the slider must stay under the pointer.
    words_->setMinimumHeight(current == nobody ? words_->height() : 0);
    const bool tellsOutcome = current != nobody && !view_.withholds();
    // Only a question's first case has a fault to cure.
    const QString suggestion =
        !shown->isQuestion() || current == 0 ? shown->suggestion
        : current == nobody ? tr("You have changed the scene. If it still goes wrong, the referee "
                                 "says so under the court.")
                            : QString();
    const bool isOutdated = current == nobody && !shown->onceChanged.isEmpty();
    words_->setText(
        QString("<span style='font-size:%1px'>%2 <b>%3</b> <span style='color:%4'>%5</span></span>")
            .arg(QString::number(qRound(std::max(16.0, 13 * magnification()))),
                 (shown->isQuestion() ? "<b>" + shown->title.toHtmlEscaped() + "</b><br>"
                                      : QString()) +
                     (isOutdated ? shown->onceChanged : shown->idea).toHtmlEscaped(),
                 tellsOutcome ? shown->cases[current].outcome.toHtmlEscaped() : QString(),
                 (shown->isQuestion() ? colors::quiet : colors::accent).name(),
                 isOutdated ? QString() : suggestion.toHtmlEscaped()));
}

void DemonstrationCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), faded(colors::accent, 0.1));
    painter.fillRect(0, 0, 3, height(), colors::accent);
}

void DemonstrationCard::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        refresh();
    }
}

} // namespace ponglab
