#include "app/window/presenter.h"

#include "app/window/lab_page.h"
#include "app/window/main_window.h"
#include "core/parameters/input_error.h"
#include "lessons/library.h"
#include "widgets/experiments/compare_experiment.h"
#include "widgets/experiments/experiments_page.h"
#include "widgets/export/saving.h"
#include "widgets/lectern/playlist_dialog.h"
#include "widgets/lectern/speaker_notes.h"
#include "widgets/lectern/text_slide.h"
#include "widgets/lessons/lessons_page.h"
#include "widgets/look/key_router.h"
#include "widgets/look/theme.h"
#include "widgets/math/math_panel.h"
#include "widgets/overlays/catalog.h"

#include <QLabel>

namespace ponglab {

Presenter::Presenter(MainWindow& window, LabPage& lab, ExperimentsPage& experiments,
                     const SlideFrame& frame)
    : QObject(&window), window_(window), lab_(lab), experiments_(experiments), frame_(frame),
      dialog_(new PlaylistDialog(&window)), notes_(new SpeakerNotes(&window)) {
    frame.caption->hide();
    connect(dialog_, &PlaylistDialog::addWanted, this, &Presenter::addWhatIsOnShow);
    connect(dialog_, &PlaylistDialog::presentWanted, this, &Presenter::start);
    Session& session = window.session();
    connect(&session.playback(), &Playback::startedOrPaused, this, [this, &session] {
        if (presenting() && !session.playing()) {
            session.playback().playsUntil.reset();
            QTimer::singleShot(0, this, &Presenter::openMath); // once the cursor has come to rest
        }
    });
}

Presenter::~Presenter() {
    if (presenting()) {
        setClicker({});
    }
}

std::optional<Slide> Presenter::slideOnShow() {
    const Mode mode = window_.modes().mode();
    if (mode == Mode::Lessons && window_.lessons().court() != nullptr) {
        const Tutor& tutor = window_.lessons().tutor();
        if (tutor.step().sealed) { // a slide names a lesson's folder, and reveals its answers
            return std::nullopt;
        }
        return slideOf(tutor.lesson(), tutor.step());
    }
    if (mode == Mode::Experiments) {
        const Experiment& experiment = experiments_.current();
        const LabSnapshot& subject = experiments_.subject();
        const bool needsRun = qobject_cast<const CompareExperiment*>(&experiment) != nullptr;
        return Slide{.scenario = needsRun ? withScriptsOf(subject.scene, subject.scenario)
                                          : momentOf(subject.scene, subject.scenario.title),
                     .experiment = experiment.objectName().toStdString(),
                     .settings = experiment.settings()};
    }
    if (mode != Mode::Lab) {
        return std::nullopt;
    }
    Session& session = window_.session();
    const ViewState& view = window_.view();
    session.playback().setPlaying(false);
    window_.drafts().finishTyping();
    Slide moment{.scenario = recordingOf(session.history().scenario(), session.cursor() + 1),
                 .playback = session.playback().rate(),
                 .asksFirst = view.asksFirst(),
                 .alone = view.isolatedStep() != nobody};
    moment.scenario.view = {std::vector(view.overlays().begin(), view.overlays().end()),
                            session.cursor()};
    if (view.openStep() != nobody) {
        moment.mathStep = view.openStep();
    }
    return moment;
}

void Presenter::addWhatIsOnShow() {
    if (std::optional<Slide> found = slideOnShow()) {
        dialog_->show();
        dialog_->activateWindow();
        dialog_->add(std::move(*found));
    } else {
        showMessage(&window_, tr("There is nothing here to add."),
                    tr("Go to the Lab, a step of a lesson or an experiment. For a step of an "
                       "assignment, open the lesson that it was made from."));
    }
}

void Presenter::showNotes() {
    notes_->moveToOtherScreen();
    notes_->show();
    notes_->raise();
}

QString Presenter::place() const {
    return !presenting() ? QString()
           : ended_      ? tr("The end")
                         : tr("Slide %1 of %2").arg(index_ + 1).arg(slides_.size());
}

void Presenter::start() {
    if (dialog_->playlist().empty()) {
        dialog_->load("lecture", [this] { start(); });
    } else if (presenting()) {
        presentFromChosen();
    } else {
        window_.documents().leaveWithCode([this] {
            askedFirst_ = window_.view().asksFirst();
            presentFromChosen();
        });
    }
}

void Presenter::presentFromChosen() {
    slides_ = dialog_->playlist();
    index_ = dialog_->chosen();
    dialog_->hide();
    window_.activateWindow();
    setClicker([this](int direction) { click(direction); });
    setBare(true);
    emit started();
    show(index_);
    const auto hasNotes = [](const Slide& each) { return !each.notes.empty(); };
    if (notes_->isHidden() && std::ranges::any_of(slides_, hasNotes) &&
        notes_->moveToOtherScreen()) {
        notes_->show();
    }
}

void Presenter::stop() {
    if (!presenting()) {
        return;
    }
    dialog_->choose(index_ + 1 == std::ssize(slides_) ? 0 : index_);
    index_ = nobody;
    setClicker({});
    setBare(false);
    frame_.caption->hide();
    frame_.text->hide();
    frame_.pages->show();
    notes_->hide();
    emit slideShown();
    window_.session().playback().playsUntil.reset();
    window_.session().playback().setRate(1);
    window_.view().setAsksFirst(askedFirst_);
}

void Presenter::setBare(bool bare) {
    lab_.setBare(bare);
    experiments_.setBare(bare);
    window_.lessons().setBare(bare);
}

void Presenter::click(int direction) {
    if (direction < 0) {
        show(begun_ || ended_ ? index_ : std::max(index_ - 1, 0));
    } else if (!ended_ && !slide().text && goOnWithinSlide()) {
        begun_ = true;
    } else if (index_ + 1 < std::ssize(slides_)) {
        show(index_ + 1);
    } else {
        showEnd();
    }
}

bool Presenter::goOnWithinSlide() {
    const Mode mode = window_.modes().mode();
    if (!slide().lesson.isEmpty()) {
        return mode == Mode::Lessons && window_.lessons().goOnWithinStep();
    }
    if (slide().experiment.empty()) {
        return mode == Mode::Lab && goOnWithinMoment();
    }
    auto* comparison = qobject_cast<CompareExperiment*>(&experiments_.current());
    return mode == Mode::Experiments && comparison != nullptr && comparison->playToParting();
}

bool Presenter::goOnWithinMoment() {
    Session& session = window_.session();
    const Tick tick = slide().scenario.view.tick.value_or(0);
    if (session.cursor() < tick && session.playing()) {
        session.seek(tick);
    } else if (session.cursor() < tick) {
        session.playback().playsUntil = tick;
        session.playback().setPlaying(true);
    } else if (window_.view().withholds() && !session.playing()) {
        window_.view().setRevealed(true);
        openMath();
    } else {
        return !session.playing() && lab_.findChild<MathPanel*>()->scrollOn();
    }
    return true;
}

void Presenter::show(int index) {
    index_ = index;
    begun_ = ended_ = false;
    notes_->showSlide(slides_, index);
    frame_.caption->setText(qs(slide().caption));
    frame_.caption->setVisible(!slide().caption.empty());
    frame_.text->hide();
    frame_.pages->show();
    if (const std::optional<std::string>& text = slide().text) {
        showText(qs(slide().caption), qs(*text));
    } else if (slide().lesson.isEmpty()) {
        window_.modes().setMode(Mode::Lab);
        window_.documents().adopt(slide().scenario, {}, [this] {
            slide().experiment.empty() ? showMoment() : showExperiment();
        });
    } else {
        showLessonStep();
    }
    emit slideShown();
}

void Presenter::showText(const QString& title, const QString& text) {
    window_.session().playback().setPlaying(false);
    frame_.caption->hide();
    frame_.pages->hide();
    frame_.text->setText(title, text);
    frame_.text->show();
    frame_.text->setFocus();
}

void Presenter::showEnd() {
    ended_ = true;
    showText(tr("The end"), tr("That was the last slide. F5 leaves the lecture."));
    emit slideShown();
}

void Presenter::showMoment() {
    Session& session = window_.session();
    lab_.setSlideMath(!slide().hidesMath);
    lab_.findChild<MathPanel*>()->showMath();
    window_.view().setAsksFirst(slide().asksFirst);
    session.playback().setRate(slide().playback);
    if (slide().playFrom) {
        session.seek(*slide().playFrom);
    } else {
        emit session.eventReached();
        openMath();
    }
}

void Presenter::showExperiment() {
    window_.modes().setMode(Mode::Experiments);
    experiments_.choose(qs(slide().experiment));
    experiments_.current().applySettings(slide().settings);
}

void Presenter::showLessonStep() {
    try {
        Lesson lesson = loadLesson(slide().lesson, overlayIds());
        const auto step = std::ranges::find(lesson.steps, slide().step, &LessonStep::id);
        if (step == lesson.steps.end()) {
            throw InputError(lesson.id + ": it has no step " + slide().step);
        }
        const int place = static_cast<int>(step - lesson.steps.begin());
        window_.modes().setMode(Mode::Lessons);
        window_.lessons().open(std::move(lesson), place);
    } catch (const InputError& error) { // its folder has changed since
        frame_.caption->setText(withPlainPaths(QString::fromUtf8(error.what())));
        frame_.caption->show();
    }
}

void Presenter::openMath() {
    const Session& session = window_.session();
    if (!presenting() || !slide().mathStep || session.cursor() != slide().scenario.view.tick ||
        *slide().mathStep >= std::ssize(session.frame().trace.steps)) {
        return;
    }
    window_.view().openAt(*slide().mathStep);
    window_.view().isolateStep(slide().alone ? *slide().mathStep : nobody);
}

} // namespace ponglab
