#include "widgets/panels/overlay_panel.h"

#include "core/model/tick_source.h"
#include "widgets/look/controls.h"
#include "widgets/look/keyboard.h"
#include "widgets/panels/chosen_sliders.h"
#include "widgets/panels/demonstration_card.h"
#include "widgets/panels/demonstrator.h"
#include "widgets/panels/overlay_row.h"
#include "widgets/session/session.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QToolButton>

namespace ponglab {
namespace {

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

QString offerLink(const QString& text) {
    return QString("<a href='offer' style='color:%1'>%2</a>").arg(colors::accent.name(), text);
}

QLabel* newNote(const QString& name) {
    auto* note = new Note;
    note->setObjectName(name);
    note->setTextFormat(Qt::RichText);
    note->setProperty("role", "quiet");
    note->setFocusPolicy(Qt::TabFocus);
    note->setWordWrap(true);
    return note;
}

bool isIdleBeyondPong(const Overlay& overlay, const Frame& frame) {
    if (isPlainPong(frame.scene.parameters)) {
        return false;
    }
    const std::optional<EmptyReason> empty = overlay.emptyReason(frame);
    return empty && !empty->passing;
}

} // namespace

OverlayPanel::OverlayPanel(Session& session, ViewState& view, Demonstrator& demonstrator)
    : session_(session), view_(view), demonstrator_(demonstrator), more_(newControl<QToolButton>()),
      description_(plainLabel()), back_(newControl<QToolButton>()) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 2, 10, 4);
    column->setSpacing(3);
    // The notes come last, since they come and go, and no control should jump.
    auto* notes = new QVBoxLayout;
    for (const Overlay& overlay : overlays()) {
        const Row row{&overlay, new OverlayRow(overlay, view, demonstrator),
                      newNote(qs(overlay.id) + " note")};
        connect(row.note, &QLabel::linkActivated, this, [this, &overlay] { acceptOffer(overlay); });
        column->addWidget(row.toggle);
        notes->addWidget(row.note);
        rows_.push_back(row);
    }
    more_->setObjectName("more overlays");
    more_->setAutoRaise(true);
    more_->setCheckable(true);
    description_->setObjectName("scene description");
    description_->setWordWrap(true);
    back_->setObjectName("back to my scene");
    back_->setText(tr("Back to my scene"));
    back_->setToolTip(tr("Undo does this too"));
    auto* ways = new QHBoxLayout;
    ways->addWidget(more_);
    ways->addStretch();
    ways->addWidget(back_);
    column->addLayout(ways);
    column->addWidget(new DemonstrationCard(session, view, demonstrator));
    column->addSpacing(4);
    column->addWidget(new ChosenSliders(session, view, demonstrator));
    column->addSpacing(8);
    column->addWidget(description_);
    for (const Demonstration& question : commonQuestions()) {
        QLabel* link =
            questions_.emplace_back(newNote(QString("question %1").arg(questions_.size())));
        connect(link, &QLabel::linkActivated, this,
                [this, &question] { demonstrator_.show(question); });
        column->addWidget(link);
    }
    column->addLayout(notes);
    column->addStretch();

    connect(more_, &QToolButton::toggled, this, &OverlayPanel::refresh);
    connect(back_, &QToolButton::clicked, &session, &Session::endDetour);
    connect(&view, &ViewState::overlaysChanged, this, &OverlayPanel::refresh);
    connect(&view, &ViewState::withholdingChanged, this, &OverlayPanel::refresh);
    connect(&view, &ViewState::reviewChanged, this, &OverlayPanel::refresh);
    connect(&demonstrator, &Demonstrator::changed, this, &OverlayPanel::refresh);
    session.panels().add(this, [this] { refresh(); });
    refresh();
}

int OverlayPanel::leastHeight() const {
    return static_cast<int>(usualOverlays().size()) *
               (rows_.front().toggle->sizeHint().height() + layout()->spacing()) +
           2;
}

void OverlayPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        refresh();
    }
}

void OverlayPanel::refresh() {
    const bool asks = demonstrator_.shown() != nullptr && demonstrator_.shown()->isQuestion();
    for (const Row& row : rows_) {
        const bool applies = row.overlay->appliesTo(session_.scene().parameters);
        const bool on = applies && view_.overlays().contains(row.overlay->id);
        const QString note = on ? noteOn(*row.overlay) : QString();
        // A question's card needs the room, and so do the overlays of a scene beyond Pong.
        const bool isMain = !asks && (row.overlay->needs != nullptr ||
                                      (demonstrationOf(row.overlay->id) != nullptr &&
                                       !isIdleBeyondPong(*row.overlay, session_.frame())));
        row.toggle->setVisible(applies && (on || more_->isChecked() || isMain));
        row.note->setText(note);
        row.note->setVisible(!note.isEmpty());
    }
    for (std::size_t index = 0; index < questions_.size(); ++index) {
        const Demonstration& question = commonQuestions()[index];
        questions_[index]->setText(offerLink(question.title));
        questions_[index]->setVisible(!session_.onDetour() && !view_.review() &&
                                      question.arisesIn(session_.scene().parameters));
    }
    more_->setText(more_->isChecked() ? tr("Fewer overlays") : tr("More overlays"));
    description_->setText(tq(session_.history().scenario().description));
    description_->setVisible(!description_->text().isEmpty());
    back_->setVisible(session_.onDetour() && !view_.leadsBackToPlay());
}

QString OverlayPanel::noteOn(const Overlay& overlay) const {
    const std::optional<EmptyReason> empty = overlay.emptyReason(session_.frame());
    // A passing one would flicker in a rally, and tells what the tick holds.
    if (!empty || (empty->passing && (session_.playing() || view_.withholds()))) {
        return {};
    }
    const bool hasDemonstration =
        !empty->passing && empty->edits.empty() && demonstrationOf(overlay.id) != nullptr;
    if (!hasDemonstration && !empty->passing && !sourceOf(session_.scene()).simulatesBall()) {
        return empty->reason; // a log cannot be edited
    }
    return empty->reason + " " +
           offerLink(hasDemonstration ? tr("See one that does") : empty->offer);
}

void OverlayPanel::acceptOffer(const Overlay& overlay) {
    const std::optional<EmptyReason> empty = overlay.emptyReason(session_.frame());
    const Demonstration* demonstration = demonstrationOf(overlay.id);
    if (empty && empty->passing) {
        session_.jumpToEvent(1);
    } else if (demonstration != nullptr && (!empty || empty->edits.empty())) {
        demonstrator_.show(*demonstration);
    } else if (empty) {
        session_.edit(empty->edits, empty->offer);
    }
}

} // namespace ponglab
