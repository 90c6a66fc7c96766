// The part of the main window that serves an instructor.
#include "app/window/lab_page.h"
#include "app/window/main_window.h"
#include "app/window/presentation_menu.h"
#include "app/window/presenter.h"
#include "widgets/experiments/compare_experiment.h"
#include "widgets/experiments/experiments_page.h"
#include "widgets/lectern/playlist_dialog.h"
#include "widgets/lessons/lessons_page.h"

#include <QAction>

namespace ponglab {

void MainWindow::wireLectern(const SlideFrame& frame) {
    presentation_ = new PresentationMenu(this, centralWidget());
    presenter_ = new Presenter(*this, *lab_, *experiments_, frame);
    const PresentationMenu& menu = *presentation_;
    connect(menu.exportView, &QAction::triggered, this, [this] { exportView(false); });
    connect(menu.copyView, &QAction::triggered, this, [this] { exportView(true); });
    connect(&arcade_, &Arcade::fullScreenWanted, menu.fullScreen, &QAction::trigger);
    connect(&menu, &PresentationMenu::playbackStepped, this, &MainWindow::stepPlayback);
    connect(&menu, &PresentationMenu::projectorSwitched, this, [this](bool on) {
        lab_->setProjecting(on);
        lessons_->setProjecting(on);
        if (!on) {
            presenter_->stop();
        }
    });

    connect(menu.askFirst, &QAction::triggered, &view_, &ViewState::setAsksFirst);
    connect(menu.reveal, &QAction::triggered, this, [this] { view_.setRevealed(true); });
    const auto followView = [this, &menu] {
        menu.askFirst->setChecked(view_.asksFirst());
        menu.reveal->setEnabled(view_.withholds());
    };
    connect(&view_, &ViewState::withholdingChanged, &menu, followView);
    followView();

    PlaylistDialog* dialog = &presenter_->dialog();
    connect(menu.playlist, &QAction::triggered, dialog, &QWidget::show);
    connect(documents_, &Documents::playlistWanted, dialog,
            [dialog](const QString& path) { dialog->load(path, [dialog] { dialog->show(); }); });
    connect(menu.addSlide, &QAction::triggered, presenter_, &Presenter::addWhatIsOnShow);
    connect(menu.present, &QAction::triggered, presenter_, &Presenter::start);
    connect(menu.notes, &QAction::triggered, presenter_, &Presenter::showNotes);
    connect(presenter_, &Presenter::started, menu.projector,
            [&menu] { menu.projector->setChecked(true); });
    connect(presenter_, &Presenter::slideShown, menu.erase, &QAction::trigger);
    connect(modes_, &Modes::changed, menu.erase, &QAction::trigger);
}

void MainWindow::stepPlayback(int direction) {
    constexpr std::array rates{slowestPlayback, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, fastestPlayback};
    const auto stepped = [&](double rate) {
        const auto next = direction > 0 ? std::ranges::upper_bound(rates, rate) - rates.begin()
                                        : std::ranges::lower_bound(rates, rate) - rates.begin() - 1;
        return rates[std::clamp<std::ptrdiff_t>(next, 0, std::ssize(rates) - 1)];
    };
    if (modes_->mode() != Mode::Experiments) {
        Playback& playback =
            (modes_->mode() == Mode::Lessons ? lessons_->tutor().session() : session_).playback();
        playback.setRate(stepped(playback.rate()));
    } else if (auto* comparison = qobject_cast<CompareExperiment*>(&experiments_->current())) {
        comparison->setPlayback(stepped(comparison->playback()));
    }
}

} // namespace ponglab
