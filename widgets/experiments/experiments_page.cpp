#include "widgets/experiments/experiments_page.h"

#include "core/parameters/input_error.h"
#include "core/parameters/scripts.h"
#include "widgets/experiments/arena_experiment.h"
#include "widgets/experiments/compare_experiment.h"
#include "widgets/experiments/map_experiment.h"
#include "widgets/experiments/round_robin_experiment.h"
#include "widgets/look/controls.h"
#include "widgets/session/session.h"

#include <QBoxLayout>
#include <QLabel>
#include <QStackedWidget>
#include <QTabBar>

namespace ponglab {

ExperimentsPage::ExperimentsPage(Session& lab)
    : lab_(lab), pages_(new QStackedWidget), tabs_(newControl<QTabBar>()),
      subject_(plainLabel({}, "quiet")) {
    tabs_->setObjectName("experiments");
    tabs_->setAccessibleName(tr("Experiments"));
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    for (Experiment* experiment :
         std::initializer_list<Experiment*>{new MapExperiment, new CompareExperiment,
                                            new ArenaExperiment, new RoundRobinExperiment}) {
        tabs_->addTab(experiment->accessibleName());
        pages_->addWidget(experiment);
        connect(experiment, &Experiment::exampleChosen, this, &ExperimentsPage::exampleChosen);
        connect(experiment, &Experiment::tuned, this, &ExperimentsPage::apply);
    }
    subject_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    subject_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* header = new QHBoxLayout;
    header->setContentsMargins(4, 4, 12, 4);
    header->addWidget(tabs_);
    header->addWidget(subject_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(header);
    column->addWidget(pages_, 1);

    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        pages_->setCurrentIndex(index);
        runCurrent();
        if (!tabs_->hasFocus()) {
            current().setFocus();
        }
    });
    connect(&lab, &Session::historyChanged, this, [this] {
        labChanged_ = true;
        if (isVisible()) { // another program may have saved a script's file
            QTimer::singleShot(0, this, &ExperimentsPage::runCurrent);
        }
    });
    connect(&lab, &Session::opened, this, [this] {
        keepsSnapshot_ = false;
        labChanged_ = true;
        QTimer::singleShot(0, this, [this] { // by then it is known whether this was an example
            if (labChanged_ &&
                !keepsSnapshot_) { // a value that is being tuned has no scene to go to
                std::ranges::for_each(findChildren<Experiment*>(), &Experiment::cancel);
            }
            if (isVisible()) {
                lab_.playback().setPlaying(false);
                runCurrent();
            }
        });
    });
}

void ExperimentsPage::choose(const QString& id) {
    tabs_->setCurrentIndex(pages_->indexOf(pages_->findChild<Experiment*>(id)));
    runCurrent();
}

void ExperimentsPage::setBare(bool bare) {
    tabs_->setHidden(bare);
    subject_->setHidden(bare);
    for (Experiment* experiment : findChildren<Experiment*>()) {
        experiment->setBare(bare);
    }
}

Experiment& ExperimentsPage::current() const {
    return *static_cast<Experiment*>(pages_->currentWidget());
}

void ExperimentsPage::showEvent(QShowEvent* /*event*/) {
    runCurrent();
    current().setFocus();
}

// While the Lab holds an example, the subject stays. But it must not keep code that has changed.
void ExperimentsPage::takeNewCode() {
    for (const Ref<Script>& script : lab_.scene().parameters.own.scripts) {
        const Ref<Script> old = findScript(snapshot_.scene, script->name);
        if (old && old->text == script->text) {
            continue;
        }
        try {
            applyEdit(snapshot_.scene, editDefining(script));
            upToDate_.clear();
        } catch (const InputError&) {
            keepsSnapshot_ = false; // the subject needs a function that the script has lost
        }
    }
}

void ExperimentsPage::runCurrent() {
    if (labChanged_ && keepsSnapshot_) {
        takeNewCode();
    }
    if (std::exchange(labChanged_, false) && !keepsSnapshot_) {
        snapshot_ = {lab_.history().scenario(), lab_.scene(), lab_.history().lastTick()};
        if (sourceOf(lab_.scene()).isRecorded()) { // which can try no other shots
            const Scene scene = detached(lab_.scene());
            const std::string title =
                tr("the court of %1, under %2")
                    .arg(qs(snapshot_.scenario.title), qs(scene.parameters.collision.method->id))
                    .toStdString();
            snapshot_ = {momentOf(scene, title), scene, 0};
        }
        upToDate_.clear();
        const QString title = qs(snapshot_.scenario.title);
        subject_->setText(tr("Subject of the experiments: %1")
                              .arg(title.isEmpty() ? tr("the Lab's scene") : title));
    }
    setFocusProxy(&current());
    if (!upToDate_.contains(&current())) {
        upToDate_.insert(&current());
        current().adopt(snapshot_);
    }
}

void ExperimentsPage::apply(const Edit& edit) {
    const bool editedMeanwhile = labChanged_ && !keepsSnapshot_;
    if (keepsSnapshot_) { // the Lab holds an example, and must first get its scene back
        emit openInLabWanted(momentOf(snapshot_.scene, snapshot_.scenario.title));
    }
    applyEdit(snapshot_.scene, edit);
    if (!keepsSnapshot_) {
        lab_.edit({edit}, tr("Tune"));
        snapshot_.scenario = lab_.history().scenario();
    }
    labChanged_ = editedMeanwhile;
    upToDate_ = {&current()};
}

} // namespace ponglab
