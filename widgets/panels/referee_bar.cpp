#include "widgets/panels/referee_bar.h"

#include "core/explain/verdicts.h"
#include "widgets/look/controls.h"
#include "widgets/look/theme.h"
#include "widgets/session/session.h"
#include "widgets/session/steering.h"
#include "widgets/session/view_state.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>

namespace ponglab {
namespace {

QString strong(const QString& text, QColor color) {
    return QString("<b style=\"color:%1\">%2</b>").arg(color.name(), text);
}

QString key(const QString& name, const QString& action) {
    const QString unbroken =
        QString(name).replace(u'–', QString("–\u2060")); // nobr lets a dash break
    return "<nobr>" + strong(unbroken, colors::text) + " " + action + "</nobr>";
}

QString dragHint(const Parameters& parameters, int selectedObstacle) {
    const QString drag = RefereeBar::tr("Drag");
    if (selectedObstacle == nobody) {
        return key(
            drag, !parameters.obstacles.empty() ? RefereeBar::tr("a ball, its arrow or an obstacle")
                  : parameters.paddles.empty()  ? RefereeBar::tr("a ball or its arrow")
                                               : RefereeBar::tr("the ball, its arrow or a paddle"));
    }
    const bool isBox = parameters.obstacles[selectedObstacle].shape == ObstacleShape::Box;
    return key(drag, isBox ? RefereeBar::tr("a square to size it, the knob to turn it")
                           : RefereeBar::tr("a square to size it")) +
           QString(3, QChar::Nbsp) + " " + key(RefereeBar::tr("Del"), RefereeBar::tr("remove it"));
}

} // namespace

RefereeBar::RefereeBar(Session& session, ViewState& view, const Steering& steering)
    : session_(session), view_(view), steering_(steering), words_(plainLabel({}, "quiet")),
      showMath_(newControl<QPushButton>(tr("Show the math"))),
      rerun_(newControl<QPushButton>(tr("Rerun with swept"))),
      cures_(newControl<QPushButton>(tr("Cures…"))),
      back_(newControl<QPushButton>(tr("Back to the match (Y)"))) {

    words_->setObjectName("verdict");
    words_->setTextFormat(Qt::RichText);
    words_->setWordWrap(true);
    words_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    showMath_->setObjectName("show math");
    rerun_->setObjectName("rerun");

    cures_->setObjectName("cures");

    auto* buttons = new QGridLayout;
    buttons->setSpacing(3);
    buttons->addWidget(showMath_, 0, 0);
    buttons->addWidget(cures_, 0, 1);
    buttons->addWidget(rerun_, 1, 0, 1, 2);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 3, 10, 3);
    row->addWidget(words_, 1);
    row->addLayout(buttons);
    row->addWidget(back_);

    connect(showMath_, &QPushButton::clicked, this, [this, &view] {
        view.isolateStep(stepAtFault_);
        emit mathWanted();
    });
    connect(cures_, &QPushButton::clicked, this, &RefereeBar::curesWanted);
    connect(back_, &QPushButton::clicked, &view, &ViewState::matchWanted);
    connect(&view, &ViewState::selectionChanged, this, &RefereeBar::refresh);
    connect(&view, &ViewState::reviewChanged, this, &RefereeBar::refresh);
    connect(&view, &ViewState::withholdingChanged, this, &RefereeBar::refresh);
    connect(&session.playback(), &Playback::statusChanged, this, &RefereeBar::refresh);
    connect(rerun_, &QPushButton::clicked, this, &RefereeBar::rerunWithSwept);
    session.panels().add(this, [this] { refresh(); });
    refresh();
}

void RefereeBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (tone_.isValid()) {
        painter.fillRect(rect(), faded(tone_, 0.12));
        painter.fillRect(0, 0, 3, height(), tone_);
    }
}

void RefereeBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        refresh();
    }
}

void RefereeBar::resizeEvent(QResizeEvent* /*event*/) {
    fitHeight();
}

// It goes by the width alone, so that a verdict never resizes the court.
void RefereeBar::fitHeight() {
    const bool narrow = width() < (bare_ ? 400 : 600) * magnification();
    setFixedHeight(qRound((narrow ? 96 : 58) * magnification()));
}

void RefereeBar::setBare(bool bare) {
    bare_ = bare;
    refresh();
}

void RefereeBar::refresh() {
    fitHeight();
    const Trace& trace = session_.frame().trace;
    const Parameters& parameters = session_.scene().parameters;
    const bool tells = !session_.playing() && !view_.withholds();
    const bool faulted = tells && !trace.faults.empty();
    const bool missed = tells && !faulted && !trace.misses.empty();
    static const QRegularExpression pair(R"((\([^()]*\)))");
    const auto verdict = [](const QString& title, const std::string& sentence, QColor color) {
        return QString("%1 <span style=\"color:%2\">%3</span>")
            .arg(strong(title, color), colors::text.name(),
                 qs(sentence).toHtmlEscaped().replace(pair, "<nobr>\\1</nobr>"));
    };
    QColor tone;
    stepAtFault_ = nobody;
    if (faulted && trace.faults.front().isUnanswered()) {
        tone = colors::accent;
        words_->setText(verdict(trace.awaitsAnswer ? tr("Waiting.") : tr("No answer."),
                                trace.faults.front().error->text(), tone));
    } else if (faulted) {
        const Fault& fault = trace.faults.front();
        tone = colors::fault;
        stepAtFault_ = stepAtFault(trace, fault);
        words_->setText(verdict(tr("Referee: %1.").arg(tq(nameOf(fault.kind).label)),
                                explain(fault, parameters), tone));
    } else if (const auto& review = view_.review(); review && review->tick == session_.cursor() &&
                                                    !session_.playing() && session_.isAsOpened()) {
        tone = colors::accent;
        words_->setText("<big>" + verdict(tr("Why?"), review->sentence, tone) + "</big>");
    } else if (missed) {
        const Miss& miss = trace.misses.front();
        tone = colors::ai;
        stepAtFault_ = stepAtFault(trace, miss);
        const QString title = miss.cause == MissCause::Player || miss.cause == MissCause::Script
                                  ? tr("Miss.")
                                  : tr("Miss: %1.").arg(tq(nameOf(miss.cause).label));
        words_->setText(verdict(title, explain(miss, parameters), tone));
    } else if (bare_) {
        words_->clear();
    } else if (view_.withholds() && !session_.playing()) {
        words_->setText(strong(tr("What happens in this tick?"), colors::text) + " " +
                        key("V", tr("reveals the verdict and the math")));
    } else {
        words_->setText(keyHint());
    }
    showMath_->setVisible(!bare_ && stepAtFault_ != nobody);
    rerun_->setVisible(!bare_ && faulted && trace.faults.front().kind != FaultKind::Error);
    cures_->setVisible(!bare_ && faulted && trace.faults.front().mayHaveCure());
    back_->setVisible(view_.leadsBackToPlay());
    if (std::exchange(tone_, tone) != tone) {
        update();
    }
}

QString RefereeBar::keyHint() const {
    QStringList steer;
    const bool watching = !sourceOf(session_.scene()).simulatesBall();
    for (const Axis along : {Axis::Y, Axis::X}) {
        for (const int player : {0, 1}) {
            if (const int paddle = steering_.paddleFor(player, along);
                paddle != nobody && !view_.review() && !watching) {
                steer << key(
                    keysOf(steering_.keys, player, along).toHtmlEscaped(),
                    tr("%1 paddle")
                        .arg(tq(nameOf(session_.scene().parameters.paddles[paddle].side))));
            }
        }
    }
    if (hasButton(session_.scene().parameters) && !steer.isEmpty()) {
        const Axis along = alongAxis(session_.scene().parameters.paddles.front().side);
        steer << key(keysOf(steering_.keys, 0, other(along)).toHtmlEscaped(), tr("serve, smash"));
    }
    const QString pointing =
        (watching ? tr("This is a game's own log.")
         : view_.review()
             ? tr("A change here goes back into the match, which then sets no high score.")
         : session_.playing() ? (steer.isEmpty() ? tr("Pause to drag things.")
                                                 : key(tr("Click"), tr("to steer with the mouse")))
                              : dragHint(session_.scene().parameters, view_.selectedObstacle()));
    if (!session_.playing() && view_.selectedObstacle() != nobody) {
        steer.clear(); // there is no room for both
    }
    steer << pointing;
    const QStringList run{
        key(tr("Space"), session_.playing() ? tr("pause") : tr("play")),
        key(", .", tr("step a tick")),
        key("[ ]", tr("step a test")),
        key("B N", tr("previous, next event")),
        session_.playback().rate() == 1
            ? key("1–0", tr("overlays"))
            : key("&lt; &gt;", tr("playback ×%1").arg(session_.playback().rate())),
        key("M", tr("mute"))};
    const QString gap = QString(3, QChar::Nbsp) + " ";
    return steer.join(gap) + "<br>" + run.join(gap);
}

void RefereeBar::rerunWithSwept() {
    const Parameters& parameters = session_.scene().parameters;
    const Trace& trace = session_.frame().trace;
    const Method* atFault = trace.balls[trace.faults.front().ball].method;
    std::vector<Edit> edits;
    if (atFault == nullptr || parameters.collision.method.get() == atFault) {
        edits.push_back({"collision.method", exactMethod()->id});
    }
    for (int paddle = 0; paddle < parameters.paddleCount(); ++paddle) {
        if (atFault != nullptr && parameters.paddles[paddle].method.get() == atFault) {
            edits.push_back({"paddle." + std::to_string(paddle) + ".method", exactMethod()->id});
        }
    }
    session_.seek(firstTickOfFault(session_.history(), session_.cursor()));
    session_.edit(edits, tr("Rerun with swept"));
    view_.openAt(timeOfImpactStep(session_.frame().trace));
}

} // namespace ponglab
