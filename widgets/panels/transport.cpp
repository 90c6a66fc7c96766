#include "widgets/panels/transport.h"

#include "core/explain/numbers.h"
#include "core/game/score.h"
#include "widgets/look/controls.h"
#include "widgets/look/theme.h"
#include "widgets/panels/number_slider.h"
#include "widgets/panels/timeline_strip.h"
#include "widgets/session/session.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>
#include <QToolTip>

namespace ponglab {
namespace {

// Painted and not a label, so that a new number at every tick costs no layout.
class Clock : public QWidget {
public:
    explicit Clock(Session& session) : session_(session) {
        setMinimumWidth(130);
        session.panels().add(this, [this] { update(); });
        connect(&session, &Session::playbackChanged, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const auto& stop = session_.playback().stoppedOn();
        painter.setFont(uiFont(11, QFont::DemiBold));
        painter.setPen(stop && stop->kind == MarkKind::Fault ? colors::fault : colors::quiet);
        painter.drawText(rect(), Qt::AlignTop, status());
        painter.setFont(uiFont(12));
        painter.setPen(colors::text);
        painter.drawText(rect(), Qt::AlignBottom,
                         QObject::tr("tick %1 · %2 s")
                             .arg(session_.cursor())
                             .arg(qs(showFixed(session_.scene().state.time, 2))));
    }

private:
    QString status() const {
        if (const auto& stop = session_.playback().stoppedOn()) {
            return stop->early ? QObject::tr("Paused before a contact")
                               : QObject::tr("Paused: %1").arg(nameOf(stop->kind).toLower());
        }
        if (matchOver(session_.scene())) {
            return QObject::tr("The match is over");
        }
        return session_.playing() ? QObject::tr("Playing") : QObject::tr("Paused");
    }

    Session& session_;
};

NumberSlider* makePlayback(Session& session) {
    auto* slider = new NumberSlider(QObject::tr("Playback"), playbackRange, false, "×");
    slider->setObjectName("playback");
    slider->setToolTip(
        QObject::tr("Playback: how fast the ticks are shown. It changes no physics."));
    slider->setMaximumWidth(260);
    const auto complain = [slider](const QString& why) {
        QToolTip::showText(slider->mapToGlobal(QPoint()), why.toHtmlEscaped(), slider);
    };
    QObject::connect(slider, &NumberSlider::refused, slider, complain);
    QObject::connect(slider, &NumberSlider::chosen, &session, [&session, complain](double rate) {
        if (slowestPlayback <= rate && rate <= fastestPlayback) {
            session.playback().setRate(rate);
        } else {
            complain(QObject::tr("Playback must be from %1 to %2.")
                         .arg(slowestPlayback)
                         .arg(fastestPlayback));
        }
    });
    QObject::connect(&session, &Session::playbackChanged, slider,
                     [&session, slider] { slider->showValue(session.playback().rate()); });
    slider->showValue(session.playback().rate());
    return slider;
}

} // namespace

QWidget* makeTransport(Session& session, const QList<QAction*>& buttons, QMenu* pauseOn) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(10, 0, 10, 0);
    row->setSpacing(3);
    for (QAction* action : buttons) {
        QToolButton* button = buttonFor(action);
        button->setFixedSize(30, 30);
        button->setAutoRepeat(action->objectName().startsWith("step"));
        row->addWidget(button);
    }
    auto* stops = newControl<QPushButton>(QObject::tr("Pause on"));
    stops->setMenu(pauseOn);
    row->addSpacing(6);
    row->addWidget(new Clock(session), 1);
    row->addWidget(stops);
    row->addSpacing(6);
    row->addWidget(plainLabel(QObject::tr("Playback"), "quiet"));
    row->addWidget(makePlayback(session), 2);

    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(0, 0, 0, 2);
    column->setSpacing(5);
    column->addLayout(row);
    column->addWidget(new TimelineStrip(session), 1);
    return panel;
}

} // namespace ponglab
