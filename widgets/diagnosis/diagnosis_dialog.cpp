#include "widgets/diagnosis/diagnosis_dialog.h"

#include "core/judge/replay.h"
#include "widgets/diagnosis/map_pair.h"
#include "widgets/diagnosis/sketch_pair.h"
#include "widgets/look/code_view.h"
#include "widgets/look/controls.h"
#include "widgets/look/theme.h"
#include "widgets/look/wrapping_list.h"
#include "widgets/session/session.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>
#include <QTabBar>

namespace ponglab {
namespace {

QLabel* paragraph(const char* name, const char* role = "") {
    QLabel* label = plainLabel({}, role);
    label->setObjectName(name);
    label->setWordWrap(true);
    return label;
}

// A button box shows its buttons again whenever it lays them out, so hiding one is not enough.
void offerIf(bool offered, QWidget* widget) {
    widget->setEnabled(offered);
    widget->setVisible(offered);
}

// Some cures are no patch, and are what another built-in method does.
QString changeOfMethodIn(const Cure& cure, const Prescription& prescription) {
    const Edit& last = cure.edits.back();
    const auto* method = std::get_if<std::string>(&last.value);
    return prescription.patient == Patient::Sort::BuiltIn && method != nullptr &&
                   *method != prescription.patientName
               ? " " + DiagnosisDialog::tr("In the Lab, the method becomes %1.").arg(qs(*method))
               : QString();
}

// The ticks of a log are cured as that log has them, with nothing that has been changed since.
std::optional<Prescription> prescriptionFor(const Scenario& run, const Scene& before, Tick tick,
                                            const std::optional<Fault>& fault,
                                            const std::optional<Remark>& remark) {
    if (remark) {
        return prescribe({.start = run.start}, *remark);
    }
    if (fault && fault->account) {
        const std::vector<Incident>& incidents = logOf(run.start)->ruling.incidents;
        return prescribe({.start = run.start},
                         *std::ranges::find(incidents, fault->account, &Incident::text), true);
    }
    return fault ? std::optional{prescribe(Complaint{run, before, tick, *fault}, true)}
                 : std::nullopt;
}

} // namespace

DiagnosisDialog::DiagnosisDialog(Session& session, const std::optional<Remark>& remark,
                                 QWidget* parent)
    : QDialog(parent), session_(session), likeness_(paragraph("likeness")),
      trials_(paragraph("trials", "quiet")), cures_(newWrappingList()),
      effect_(paragraph("effect")), maps_(new QLabel), languages_(new QTabBar),
      code_(new CodeView(
          {"(?:#|//|--) .*", "and|do|elif|elseif|else|end|for|if|in|let|local|or|then"})),
      curePane_(makeCurePane()) {
    setWindowTitle(tr("Diagnosis"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    toLesson_ = buttons->addButton(tr("Open Its &Lesson"), QDialogButtonBox::HelpRole);
    toLesson_->setObjectName("open lesson");
    copy_ = buttons->addButton(tr("Copy the Co&de"), QDialogButtonBox::ActionRole);
    try_ = buttons->addButton(tr("&Try It in the Lab"), QDialogButtonBox::AcceptRole);
    try_->setObjectName("try cure");
    for (QWidget* later : std::initializer_list<QWidget*>{toLesson_, copy_, try_, curePane_}) {
        offerIf(false, later);
    }
    auto* column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addStrut(qRound(900 * magnification()));
    column->addWidget(likeness_);
    column->addWidget(curePane_);
    column->addWidget(trials_);
    column->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(try_, &QPushButton::clicked, this, &DiagnosisDialog::tryChosenCure);
    connect(copy_, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(code_->toPlainText()); });
    connect(toLesson_, &QPushButton::clicked, this, [this] {
        accept();
        emit lessonWanted(lesson_);
    });
    connect(&job_, &Job::failed, likeness_, &QLabel::setText);
    session.playback().setPlaying(false);
    startTrials(remark);
}

QWidget* DiagnosisDialog::makeCurePane() {
    cures_->setObjectName("cure list");
    cures_->setAccessibleName(tr("Cures"));
    cures_->setFixedWidth(qRound(210 * magnification()));
    for (const char* name : {"Python", "JavaScript", "Lua"}) {
        languages_->addTab(name);
    }
    languages_->setAccessibleName(tr("Language"));
    languages_->setDrawBase(false);
    languages_->setExpanding(false);
    languages_->setCurrentIndex(QSettings().value("cures/language").toInt());
    code_->setObjectName("cure code");
    code_->setAccessibleName(tr("The cure's code"));
    code_->setReadOnly(true);
    code_->setFixedHeight(9 * code_->fontMetrics().lineSpacing());
    effect_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    effect_->setAlignment(Qt::AlignTop);

    auto* pane = new QWidget;
    auto* grid = new QGridLayout(pane);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(14);
    grid->addWidget(plainLabel(tr("What cures it"), "heading"), 0, 0);
    grid->addWidget(cures_, 1, 0, 3, 1);
    grid->addWidget(effect_, 0, 1);
    grid->addWidget(maps_, 1, 1);
    grid->addWidget(languages_, 2, 1);
    grid->addWidget(code_, 3, 1);
    grid->itemAtPosition(0, 0)->setAlignment(Qt::AlignBottom);
    connect(cures_, &QListWidget::currentRowChanged, this, &DiagnosisDialog::showChosenCure);
    connect(languages_, &QTabBar::currentChanged, this, [this](int language) {
        QSettings().setValue("cures/language", language);
        showChosenCure();
    });
    return pane;
}

void DiagnosisDialog::startTrials(const std::optional<Remark>& remark) {
    likeness_->setText(tr("Trying the built-in techniques, and the cures…"));
    const Trace& trace = session_.frame().trace;
    const Scene& scene = session_.scene();
    const auto curable = std::ranges::find_if(trace.faults, &Fault::mayHaveCure);
    const std::optional<Fault> fault =
        curable == trace.faults.end() ? std::nullopt : std::optional{*curable};
    const Ref<Method> method = fault && fault->collider && fault->collider->isPaddle()
                                   ? methodAt(scene.parameters, fault->collider->paddle())
                                   : scene.parameters.collision.method;
    const History& history = session_.history();
    const Tick start = tickBefore(history.scenario(), firstTickOfFault(history, session_.cursor()),
                                  fault.value_or(Fault{}));
    job_.start([this, fault, remark, method, scene, scenario = history.scenario(),
                before = history.sceneAt(start)](const Executor& /*executor*/,
                                                 const Job::Post& post) {
        const std::vector<Likeness> ranked = isBuiltIn(method) && sourceOf(scene).simulatesBall()
                                                 ? std::vector<Likeness>{}
                                                 : likenessesOf(scene, method);
        post([this, ranked, method,
              prescription = prescriptionFor(scenario, before, scene.state.tick, fault, remark)] {
            showLikeness(ranked, method);
            prescription ? showCures(*prescription)
                         : trials_->setText(tr("For cures, pause on a fault."));
        });
    });
}

void DiagnosisDialog::showLikeness(const std::vector<Likeness>& ranked, const Ref<Method>& method) {
    if (ranked.empty()) {
        likeness_->setText(tq(method->label) + ". " + tq(method->summary));
        lesson_ = qs(method->lesson);
    } else {
        likeness_->setText(qs(describe(ranked)));
        lesson_ =
            ranked.front().isClose() ? qs(ranked.front().technique.method->lesson) : QString();
    }
    offerIf(!lesson_.isEmpty(), toLesson_);
}

void DiagnosisDialog::showCures(const Prescription& prescription) {
    prescription_ = prescription;
    trials_->setText(qs(describeTrials(prescription)));
    for (const Cure& cure : prescription.cures) {
        cures_->addItem(capitalized(qs(nameOf(cure.remedies))));
    }
    for (QWidget* widget : std::initializer_list<QWidget*>{copy_, try_, curePane_}) {
        offerIf(!prescription.cures.empty(), widget);
    }
    try_->setDefault(true);
    cures_->setCurrentRow(0);
    cures_->setFocus();
}

// It grows once the cures are known, and would otherwise leave a small screen.
void DiagnosisDialog::resizeEvent(QResizeEvent* /*event*/) {
    move(pos() + parentWidget()->window()->frameGeometry().center() - frameGeometry().center());
}

void DiagnosisDialog::showChosenCure() {
    if (cures_->currentRow() < 0) {
        return;
    }
    const Cure& cure = prescription_.cures[cures_->currentRow()];
    effect_->setText(qs(effectOf(cure, prescription_)) + changeOfMethodIn(cure, prescription_) +
                     (cure.normalStillOff
                          ? " " + tr("In the Lab this tick will still say \"wrong normal\": the "
                                     "ball gets away, but "
                                     "the method takes the wrong side for the one that was hit.")
                          : ""));
    const bool hasSketch = !cure.sketch.tracks.empty();
    maps_->setPixmap(hasSketch
                         ? pictureOfSketches(prescription_.sketch, cure.sketch, devicePixelRatio())
                         : pictureOfMaps(prescription_.map, cure.map, devicePixelRatio()));
    maps_->setAccessibleName(hasSketch ? tr("The ball's way, before and after")
                                       : tr("The failure map, before and after"));
    code_->setPlainText(qs(codeFor(cure.remedies, static_cast<Language>(languages_->currentIndex()),
                                   prescription_.site))
                            .trimmed());
}

void DiagnosisDialog::tryChosenCure() {
    const Cure& cure = prescription_.cures[cures_->currentRow()];
    const Tick shown = session_.cursor();
    session_.seek(prescription_.tick);
    if (const auto refusal = session_.edit(cure.edits, capitalized(qs(nameOf(cure.remedies))))) {
        trials_->setText(*refusal);
        return;
    }
    session_.seek(shown);
    accept();
}

} // namespace ponglab
