#include "widgets/panels/transport.h"

#include "core/explain/numbers.h"
#include "core/game/score.h"
#include "widgets/look/controls.h"
#include "widgets/look/theme.h"
#include "widgets/panels/number_slider.h"
#include "widgets/panels/timeline_strip.h"
#include "widgets/session/session.h"
#include "widgets/session/view_state.h"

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
    Clock(Session& session, const ViewState& view) : session_(session), view_(view) {
        setMinimumWidth(130);
        setObjectName("clock");
        session.panels().add(this, [this] { update(); });
        connect(&session, &Session::playbackChanged, this, qOverload<>(&QWidget::update));
        connect(&view, &ViewState::withholdingChanged, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const std::optional<Stop> stop = toldStop();
        painter.setFont(uiFont(11 * magnification(), QFont::DemiBold));
        painter.setPen(stop && stop->kind == MarkKind::Fault ? colors::fault : colors::quiet);
        painter.drawText(rect(), Qt::AlignTop, status());
        painter.setFont(uiFont(12 * magnification()));
        painter.setPen(colors::text);
        painter.drawText(rect(), Qt::AlignBottom,
                         QObject::tr("tick %1 · %2 s")
                             .arg(session_.cursor())
                             .arg(qs(showFixed(session_.scene().state.time, 2))));
    }

private:
    std::optional<Stop> toldStop() const {
        return view_.withholds() ? std::nullopt : session_.playback().stoppedOn();
    }

    QString status() const {
        if (const std::optional<Stop> stop = toldStop()) {
            return stop->early ? QObject::tr("Paused before a contact")
                               : QObject::tr("Paused: %1").arg(nameOf(stop->kind).toLower());
        }
        if (matchOver(session_.scene())) {
            return QObject::tr("The match is over");
        }
        return session_.playing() ? QObject::tr("Playing") : QObject::tr("Paused");
    }

    Session& session_;
    const ViewState& view_;
};

// It grows with the type, as a fixed size would not.
class StepButton : public QToolButton {
public:
    QSize sizeHint() const override { return QSize(30, 30) * magnification(); }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { setIconSize(size() * 16 / 30); }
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

QWidget* makeTransport(Session& session, const ViewState& view, const QList<QAction*>& buttons) {
    auto* transport = new QWidget;
    auto* row = new QHBoxLayout(transport);
    row->setContentsMargins(10, 0, 0, 0);
    row->setSpacing(3);
    for (QAction* action : buttons) {
        auto* button = newControl<StepButton>();
        button->setDefaultAction(action);
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        button->setAutoRepeat(action->objectName().startsWith("step"));
        row->addWidget(button);
    }
    row->addSpacing(6);
    row->addWidget(new Clock(session, view), 1);
    return transport;
}

QWidget* makeTimeline(Session& session, const ViewState& view, const QList<QAction*>& buttons,
                      QMenu* pauseOn) {
    auto* stops = newControl<QPushButton>(QObject::tr("Pause on"));
    stops->setMenu(pauseOn);
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 0, 10, 0);
    row->setSpacing(3);
    row->addWidget(makeTransport(session, view, buttons), 1);
    row->addWidget(stops);
    row->addSpacing(6);
    row->addWidget(plainLabel(QObject::tr("Playback"), "quiet"));
    row->addWidget(makePlayback(session), 2);

    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(0, 0, 0, 2);
    column->setSpacing(5);
    column->addLayout(row);
    column->addWidget(new TimelineStrip(session, view), 1);
    return panel;
}

} // namespace ponglab
