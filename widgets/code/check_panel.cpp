#include "widgets/code/check_panel.h"

#include "widgets/code/family_button.h"
#include "widgets/look/controls.h"
#include "widgets/look/theme.h"
#include "widgets/session/session.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QStyle>

namespace ponglab {
namespace {

constexpr int panelMargin = 10;
constexpr int gap = 3;
constexpr int mostColumns = 5;

// A drag or a running game changes the frame far more often than it is worth asking.
constexpr int pollMilliseconds = 100;

QLabel* paragraph(const char* name, const char* role) {
    QLabel* label = plainLabel({}, role);
    label->setObjectName(name);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // a long word in an error must not widen the panel
    return label;
}

void setOrHide(QLabel* label, QString text) {
    static const QRegularExpression withinPair(R"(, (?=[−0-9.]+\)))");
    label->setText(text.replace(withinPair, ",\u00A0"));
    label->setVisible(!text.isEmpty());
}

QString familyFailureText(const FamilyResult& result) {
    const QString text = CheckPanel::tr("%1: %2 of %3 failed (%4). %5")
                             .arg(tq(result.family->name.label), QString::number(result.failed),
                                  QString::number(result.shots), tq(result.simplest->kind.label),
                                  qs(result.simplest->verdict));
    return result.notRun == 0 ? text : text + "\n" + qs(result.whyNotRun());
}

} // namespace

CheckPanel::CheckPanel(Session& session)
    : session_(session), headline_(paragraph("check headline", "")), progress_(new QProgressBar),
      grid_(new QWidget), speed_(paragraph("check speed", "quiet")),
      failure_(paragraph("check failure", "")), shot_(paragraph("check shot", "quiet")),
      open_(newControl<QPushButton>(tr("Open the shot"))) {
    setAccessibleName(tr("Check"));
    open_->setObjectName("open shot");
    open_->setToolTip(tr("Open the simplest shot that fails, paused where it goes wrong."));
    setLeading(open_, true);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(2);
    progress_->setAccessibleName(tr("Progress of the check"));
    for (QWidget* comesAndGoes : std::array<QWidget*, 2>{progress_, open_}) {
        QSizePolicy policy = comesAndGoes->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        comesAndGoes->setSizePolicy(policy);
    }

    auto* cells = new QGridLayout(grid_);
    cells->setContentsMargins(0, 0, 0, 0);
    cells->setSpacing(gap);
    cells->setSizeConstraint(QLayout::SetNoConstraint);
    grid_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    listFamilies(familiesFor({}));

    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(panelMargin, 0, panelMargin, 6);
    column->setSpacing(5);
    for (QWidget* part : std::array<QWidget*, 4>{grid_, speed_, failure_, shot_}) {
        column->addWidget(part);
    }
    column->addStretch();
    auto* top = new QHBoxLayout;
    top->setContentsMargins(panelMargin, 0, panelMargin, 0);
    top->addWidget(headline_, 1);
    top->addWidget(open_);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins(0, 0, 0, 0);
    whole->setSpacing(4);
    whole->addWidget(progress_);
    whole->addLayout(top);
    whole->addWidget(scrolling(body), 1);

    poll_.setSingleShot(true);
    poll_.setInterval(pollMilliseconds);
    connect(&poll_, &QTimer::timeout, this, &CheckPanel::checkIfChanged);
    session.panels().add(this, [this] {
        if (isVisible() && !poll_.isActive()) {
            poll_.start();
        }
    });
    connect(open_, &QPushButton::clicked, this, &CheckPanel::openShownFailure);
    connect(&job_, &Job::progressed, this, [this](int done, int total) {
        progress_->setRange(0, std::max(total, 1));
        progress_->setValue(done);
    });
    connect(&job_, &Job::failed, this, [this](const QString& why) {
        headline_->setText(tr("The check could not run."));
        progress_->hide();
        setOrHide(failure_, why);
    });
    showReport();
}

void CheckPanel::showEvent(QShowEvent* /*event*/) {
    checkIfChanged();
}

void CheckPanel::hideEvent(QHideEvent* /*event*/) {
    poll_.stop();
    if (!report_) {
        job_.cancel();
        subject_.reset();
    }
}

void CheckPanel::resizeEvent(QResizeEvent* /*event*/) {
    arrangeButtons();
}

CheckPanel::Subject CheckPanel::subjectOf(const Scene& ground) {
    Subject subject;
    for (const Setting& setting : allSettings(ground)) {
        subject.settings.push_back(setting.valueIn(ground));
    }
    const Parameters& parameters = ground.parameters;
    subject.code = {parameters.collision.method, parameters.collision.response};
    for (const PaddleSettings& paddle : parameters.paddles) {
        subject.code.insert(subject.code.end(), {paddle.method, paddle.response});
    }
    return subject;
}

// A shot has only its own props, and opening it must not take the other families away.
Inventory CheckPanel::inventoryToCheck() const {
    Inventory own = inventoryOf(session_.scene().parameters);
    const bool showsShot = opened_ && own == opened_->own &&
                           session_.history().scenario().description == opened_->description;
    return showsShot ? opened_->checked : own;
}

void CheckPanel::listFamilies(const std::vector<const Family*>& families) {
    if (std::exchange(families_, families) == families) {
        return;
    }
    qDeleteAll(std::exchange(buttons_, {}));
    chosen_ = nobody;
    columns_ = 0;
    for (const Family* family : families) {
        auto* button = new FamilyButton(*family);
        connect(button, &QAbstractButton::clicked, this, [this, index = buttons_.size()] {
            if (!report_ || report_->families[index].failed == 0) {
                return; // a key can press any of them
            }
            chosen_ = static_cast<int>(index);
            showReport();
            openShownFailure();
        });
        buttons_.push_back(button);
    }
    arrangeButtons();
}

void CheckPanel::checkIfChanged() {
    Scene ground = provingGroundOf(session_.scene());
    Subject subject = subjectOf(ground);
    subject.inventory = inventoryToCheck();
    subject.hasCode = sourceOf(session_.scene()).simulatesBall();
    if (subject == subject_) {
        return;
    }
    subject_ = std::move(subject);
    tickRate_ = ground.parameters.tickRate;
    report_.reset(); // it was about other code
    listFamilies(familiesFor(subject_->inventory));
    progress_->setValue(0);
    showReport();
    if (!subject_->hasCode) {
        job_.cancel();
        progress_->hide();
        headline_->setText(tr("A log tells of one game, so there is no code to check."));
        return;
    }
    job_.start(
        [this, plan = CheckPlan{.scene = std::move(ground), .inventory = subject_->inventory}](
            const Executor& executor, const Job::Post& post) {
            post([this, report = runCheck(plan, executor)] {
                report_ = report;
                showReport();
                emit checked();
            });
        });
}

// The family that was clicked, for as long as it fails; otherwise the first that does.
const FamilyResult* CheckPanel::shownFailure() const {
    if (!report_ || report_->firstFailure() == nullptr) {
        return nullptr;
    }
    return chosen_ != nobody && report_->families[chosen_].failed > 0 ? &report_->families[chosen_]
                                                                      : report_->firstFailure();
}

void CheckPanel::openShownFailure() {
    if (const FamilyResult* shown = shownFailure()) {
        const Counterexample simplest = *shown->simplest; // a receiver may start a new check
        opened_ = {simplest.scenario.description, inventoryOf(simplest.scenario.start.parameters),
                   subject_->inventory};
        emit shotChosen(simplest.scenario, simplest.tick);
    }
}

void CheckPanel::setBrokenScripts(const QStringList& names) {
    if (std::exchange(brokenScripts_, names) != names) {
        showReport();
    }
}

bool CheckPanel::checksEarlierVersion() const {
    return subject_ && std::ranges::any_of(subject_->code, [this](const Ref<Definition>& code) {
               return code && brokenScripts_.contains(qs(code->id));
           });
}

QString CheckPanel::tally(int passed, int fired) const {
    const QString method = qs(nameForPeople(*session_.scene().parameters.collision.method));
    if (!report_) {
        return tr("Checking %1…").arg(method);
    }
    return (checksEarlierVersion()
                ? tr("The code has an error. The last good version of %1 passes %2 of %3 families.")
                : tr("%1 passes %2 of %3 families."))
        .arg(method, QString::number(passed), QString::number(fired));
}

void CheckPanel::showReport() {
    const bool isEarlier = checksEarlierVersion();
    const FamilyResult* shown = shownFailure();
    // A program that is not connected, or that the user stopped, has done nothing wrong.
    const bool incomplete = report_ && !report_->passed() && report_->firstFailure() == nullptr;
    int fired = 0;
    int passed = 0;
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        const FamilyResult* result = report_ ? &report_->families[index] : nullptr;
        if (result != nullptr && incomplete && result->notRun > 0) {
            result = nullptr;
        }
        // A row of ticks would say at a glance that the code on show passes.
        const bool staysBlank = isEarlier && result != nullptr && result->failed == 0;
        buttons_[index]->showResult(staysBlank ? nullptr : result,
                                    result != nullptr && result == shown);
        if (result != nullptr && result->shots > 0) {
            ++fired;
            passed += result->failed == 0 ? 1 : 0;
        }
    }
    headline_->setText(incomplete ? tr("The check is not complete.") : tally(passed, fired));
    progress_->setVisible(!report_);
    open_->setVisible(shown != nullptr);
    setOrHide(speed_, report_ && report_->speedLimit ? qs(describe(*report_->speedLimit, tickRate_))
                                                     : QString());
    setOrHide(failure_, shown != nullptr ? familyFailureText(*shown)
                        : report_        ? qs(report_->unanswered())
                                         : QString());
    setOrHide(shot_, shown == nullptr ? QString() : qs(shown->simplest->shot));
}

void CheckPanel::arrangeButtons() {
    int widest = 0;
    for (const FamilyButton* button : buttons_) {
        widest = std::max(widest, button->sizeHint().width());
    }
    const int scrollBar = style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    const int columns =
        std::clamp((width() - 2 * panelMargin - scrollBar + gap) / (widest + gap), 1, mostColumns);
    if (std::exchange(columns_, columns) == columns) {
        return;
    }
    auto* cells = static_cast<QGridLayout*>(grid_->layout());
    for (int index = 0; index < std::ssize(buttons_); ++index) {
        cells->removeWidget(buttons_[index]);
        cells->addWidget(buttons_[index], index / columns, index % columns);
        cells->setColumnStretch(index % mostColumns, index % mostColumns < columns ? 1 : 0);
    }
}

} // namespace ponglab
