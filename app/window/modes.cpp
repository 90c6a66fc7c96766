#include "app/window/modes.h"

#include "app/window/documents.h"
#include "core/explain/hindsight.h"
#include "widgets/look/controls.h"
#include "widgets/look/theme.h"
#include "widgets/overlays/catalog.h"
#include "widgets/platform/abilities.h"
#include "widgets/play/arcade.h"

#include <QAction>
#include <QHBoxLayout>
#include <QMainWindow>
#include <QMenuBar>
#include <QSettings>
#include <QStackedWidget>
#include <QToolButton>

namespace ponglab {

Modes::Modes(QMainWindow& window, QStackedWidget& pages, Arcade& arcade, Session& lab,
             ViewState& view, Documents& documents)
    : QObject(&window), window_(window), pages_(pages), arcade_(arcade), lab_(lab), view_(view),
      documents_(documents) {
    const auto add = [&](const QString& text, Qt::Key key, auto act) {
        QAction* action = window.addAction(text, key, this, act);
        action->setAutoRepeat(false);
        action->setShortcutContext(Qt::ApplicationShortcut);
        return action;
    };
    switchAction = add(tr("Play, and Back"), Qt::Key_F2,
                       [this] { setMode(mode() == Mode::Play ? Mode::Lab : Mode::Play); });
    const auto toggle = [this](Mode other) {
        return [this, other] { setMode(mode() == other ? Mode::Lab : other); };
    };
    add(tr("Lessons, and Back"), Qt::Key_F3, toggle(Mode::Lessons));
    add(tr("Experiments, and Back"), Qt::Key_F4, toggle(Mode::Experiments));
    whyAction = add(tr("Why Did I Miss?"), Qt::Key_Y, [this] {
        if (mode() == Mode::Play) {
            explainLastPoint();
        } else if (view_.leadsBackToPlay()) {
            setMode(Mode::Play);
        }
    });
    connect(&arcade, &Arcade::labWanted, switchAction, &QAction::trigger);
    connect(&arcade, &Arcade::lessonsWanted, this, [this] { setMode(Mode::Lessons); });
    connect(&arcade, &Arcade::experimentsWanted, this, [this] { setMode(Mode::Experiments); });
    connect(&arcade, &Arcade::whyWanted, whyAction, &QAction::trigger);

    connect(&arcade, &Arcade::returnWanted, this, [this] {
        if (mode() == Mode::Lab && view_.leadsBackToPlay()) {
            setMode(Mode::Play);
        }
    });
    connect(&arcade, &Arcade::quitWanted, &window, &QWidget::close);
    connect(&view, &ViewState::matchWanted, whyAction, &QAction::trigger);
}

Mode Modes::lastUsed() {
    const auto* const saved =
        std::ranges::find(modeIds, QSettings().value("window/mode").toString().toStdString());
    const Mode first = abilities().isHandheld ? Mode::Play : Mode::Lab;
    return saved == modeIds.end() ? first : static_cast<Mode>(saved - modeIds.begin());
}

Mode Modes::mode() const {
    return static_cast<Mode>(pages_.currentIndex());
}

void Modes::setMode(Mode mode) {
    emit aboutToChange();
    const bool toPlay = mode == Mode::Play;
    if (toPlay && view_.showsRival()) {
        lab_.endDetour();
    }
    if (this->mode() == Mode::Lab) {
        labWasPlaying_ = lab_.playing();
    }
    lab_.playback().setPlaying(mode == Mode::Lab && labWasPlaying_);
    window_.menuBar()->setVisible(!toPlay);
    pages_.setCurrentIndex(static_cast<int>(mode));
    pages_.currentWidget()->setFocus();
    arcade_.setActive(toPlay);
    if (toPlay && view_.review()) {
        arcade_.returnFromLab(lab_);
        // The review's edits live on in the match.
        lab_.onDetour() ? lab_.endDetour() : lab_.undoStack().setClean();
        view_.setReview(std::nullopt);
    }
    QSettings().setValue("window/mode", qs(modeIds[static_cast<int>(mode)]));
    emit changed();
}

void Modes::explainLastPoint() {
    const Session& match = arcade_.match();
    if (arcade_.showsMatch() && match.frame().next.error) {
        showScriptError();
        return;
    }
    const std::optional<Hindsight> hindsight =
        arcade_.showsMatch() ? reviewLastPoint(match.history(), match.cursor()) : std::nullopt;
    if (!hindsight) {
        return;
    }
    arcade_.pause();
    Scenario recording = recordingOf(match.history().scenario(), match.cursor() + 1);
    OverlaySet overlays = usualOverlays();
    overlays.insert("tick-positions");
    recording.view = {std::vector(overlays.begin(), overlays.end()), hindsight->tick};
    if (hasSpin(match.scene().parameters)) {
        recording.view.overlays->emplace_back("spin");
    }
    const bool keepsOwnScene = documents_.hasEditsToLose();
    labWasPlaying_ = false;
    setMode(Mode::Lab);
    if (keepsOwnScene) { // a match is no time for a question about saving
        lab_.beginVisit(std::move(recording));
        view_.setReview(hindsight);
    } else {
        documents_.adopt(recording, {}, [this, hindsight] { view_.setReview(hindsight); });
    }
}

void Modes::showScriptError() {
    const Session& match = arcade_.match();
    Scenario recording = recordingOf(match.history().scenario(), match.cursor() + 1);
    recording.view.tick = match.cursor();
    adoptInLab(recording, [this] {
        setMode(Mode::Lab);
        arcade_.show(Screen::Title);
    });
}

void Modes::adoptInLab(const Scenario& scenario, const Next& then) {
    documents_.leaveWithCode([this, scenario, then] {
        labWasPlaying_ = false;
        documents_.adopt(scenario, {}, [this, then] {
            lab_.playback().setPlaying(false);
            then();
        });
    });
}

QWidget* Modes::makeSwitch() {
    auto* holder = new QWidget;
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(2);
    for (const Mode each : {Mode::Play, Mode::Lab, Mode::Experiments, Mode::Lessons}) {
        const int index = static_cast<int>(each);
        auto* button = newControl<QToolButton>();
        button->setText(
            QStringList{tr("Lab"), tr("Play"), tr("Lessons"), tr("Experiments")}[index]);
        button->setObjectName("mode " + qs(modeIds[index]));
        button->setToolTip(QStringList{tr("The court with its debug panels"),
                                       tr("The game alone (F2)"), tr("The course (F3)"),
                                       tr("Compare, the failure map and the arena (F4)")}[index]);
        button->setCheckable(true);
        button->setMinimumWidth(64);
        connect(button, &QToolButton::clicked, this, [this, each] { setMode(each); });
        connect(this, &Modes::changed, button,
                [this, button, each] { button->setChecked(mode() == each); });
        row->addWidget(button);
    }
    return holder;
}

} // namespace ponglab
