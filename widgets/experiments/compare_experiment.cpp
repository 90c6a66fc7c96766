#include "widgets/experiments/compare_experiment.h"

#include "core/script/script.h"
#include "widgets/experiments/arena_chart.h"
#include "widgets/look/controls.h"
#include "widgets/look/icons.h"
#include "widgets/panels/number_slider.h"
#include "widgets/session/session.h"

#include <QAbstractItemView>
#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace ponglab {
namespace {

constexpr int leastRuns = 2;
constexpr double usualSeconds = 20;

// At different rates even a serve comes at slightly different times. A fault says more.
std::optional<Tick> tickToShow(const Comparison& comparison) {
    std::optional<Tick> first;
    for (int run = 0; comparison.ratesDiffer() && run < std::ssize(comparison.runs); ++run) {
        const std::deque<Mark>& marks = comparison.runs[run].chronicle().marks();
        if (const auto fault = std::ranges::find(marks, MarkKind::Fault, &Mark::kind);
            fault != marks.end()) {
            const auto tick = static_cast<Tick>(
                std::ceil(static_cast<double>(fault->tick) / comparison.paces[run] - 1e-9));
            first = std::min(first.value_or(tick), tick);
        }
    }
    return first ? first : comparison.firstParting();
}

} // namespace

CompareExperiment::CompareExperiment()
    : Experiment("compare", tr("Compare")), key_(addBox(tr("Vary"), "key")) {
    constexpr std::array names{"A", "B", "C", "D"};
    for (std::size_t run = 0; run < names.size(); ++run) {
        choices_[run] = addBox(names[run], names[run]);
    }
    ticks_ = addNumber(tr("Ticks"), "ticks", 1, 1'000'000, 0);
    addTransport();
    connect(key_, &QComboBox::activated, this, &CompareExperiment::offerChoices);
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, &CompareExperiment::elapse);
    setProperty("keysTitle", tr("Compare"));
}

void CompareExperiment::addTransport() {
    QAction* back = addAction(iconOf(Glyph::StepBack), tr("Step back"), Qt::Key_Comma, this,
                              [this] { moveChoice({-1, 0}); });
    play_ = addAction(iconOf(Glyph::Play, &colors::accent), tr("Play or pause"), Qt::Key_Space,
                      this, [this] { setPlaying(!timer_.isActive()); });
    QAction* forward = addAction(iconOf(Glyph::StepForward), tr("Step forward"), Qt::Key_Period,
                                 this, [this] { moveChoice({1, 0}); });
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 14, 0, 0);
    for (QAction* action : {back, play_, forward}) {
        row->addWidget(buttonFor(action));
    }
    auto* parting = newControl<QPushButton>(tr("Where they part"));
    row->addWidget(parting, 1);
    form_->addRow(row);
    connect(parting, &QPushButton::clicked, this,
            [this] { seek(hasResult() ? chart_.comparison.firstParting().value_or(0) : 0); });

    playbackSlider_ = new NumberSlider(tr("Playback"), playbackRange, false, "×");
    playbackSlider_->setObjectName("playback");
    playbackSlider_->showValue(playback_);
    form_->addRow(tr("Playback"), playbackSlider_);
    connect(playbackSlider_, &NumberSlider::chosen, this, &CompareExperiment::setPlayback);

    auto* closeUp = newControl<QCheckBox>(tr("Close-up of A's ball"));
    closeUp->setObjectName("close up");
    form_->addRow(closeUp);
    connect(closeUp, &QCheckBox::toggled, this, [this](bool on) {
        chart_.closeUp = on;
        redraw();
    });
}

void CompareExperiment::setPlayback(double rate) {
    playback_ = std::clamp(rate, slowestPlayback, fastestPlayback);
    playbackSlider_->showValue(playback_);
}

void CompareExperiment::adopt(const LabSnapshot& snapshot) {
    scenario_ = withScriptsOf(snapshot.scene, snapshot.scenario);
    quietly([&] {
        ticks_->setValue(std::max(static_cast<double>(snapshot.lastTick),
                                  usualSeconds * scenario_.start.parameters.tickRate));
    });
    offerKeys();
    offerChoices();
    restart();
}

// What is compared most often comes first.
void CompareExperiment::offerKeys() {
    const Parameters& parameters = scenario_.start.parameters;
    const QVariant varied = key_->currentData();
    key_->clear();
    key_->addItem(tr("Collision method"), "collision.method");
    key_->addItem(tr("Bounce"), "collision.response");
    for (int paddle = 0; paddle < parameters.paddleCount(); ++paddle) {
        key_->addItem(
            tr("%1 paddle's AI").arg(capitalized(tq(nameOf(parameters.paddles[paddle].side)))),
            QString("paddle.%1.controller").arg(paddle));
    }
    for (const std::string& key : comparableKeys(scenario_.start)) {
        if (key_->findData(qs(key)) < 0) {
            key_->addItem(fullLabelOfKey(scenario_.start, key), qs(key));
        }
    }
    key_->setCurrentIndex(std::max(key_->findData(varied), 0));
    key_->view()->setMinimumWidth(key_->view()->sizeHintForColumn(0) + 24);
}

// The scene's own choice first, then its scripts, then the catalog's next ones.
void CompareExperiment::offerChoices() {
    const auto [setting, axis] =
        findControl(scenario_.start, key_->currentData().toString().toStdString());
    const Value value = setting.valueIn(scenario_.start);
    if (axis || std::holds_alternative<double>(value)) {
        offerNumbers(axis ? std::get<Vec2>(value)[*axis] : std::get<double>(value),
                     setting.parameter->range);
        return;
    }
    const bool isSwitch = std::holds_alternative<bool>(value);
    const std::vector<Choice> all = isSwitch ? std::vector<Choice>{{"false", "Off"}, {"true", "On"}}
                                             : setting.choicesIn(scenario_.start);
    const QString own = isSwitch ? "false" : qs(std::get<std::string>(value));
    QStringList order{own};
    for (const Choice& choice : all) {
        if (qs(choice.id) != own && choice.id != humanController()->id) {
            order.insert(isScriptName(choice.id) ? 1 : order.size(), qs(choice.id));
        }
    }
    for (int run = 0; run < std::ssize(choices_); ++run) {
        QComboBox* box = choices_[run];
        box->setEditable(false);
        box->clear();
        if (run >= leastRuns) {
            box->addItem(tr("None"), "");
        }
        for (const Choice& choice : all) {
            box->addItem(tq(choice.label), qs(choice.id));
        }
        box->setCurrentIndex(std::max(box->findData(order.value(run, "")), 0));
    }
}

// The scene's own value, beside half or twice that. Any other can be typed.
void CompareExperiment::offerNumbers(double own, const Range& range) {
    const double other = own == 0                          ? range.sliderMax / 2
                         : own / 2 >= range.min && own > 1 ? std::round(own / 2)
                         : own >= range.max                ? std::max(own / 2, range.min)
                                                           : std::min(2 * own, range.max);
    const QStringList typed{QString::number(own, 'g', 10), QString::number(other, 'g', 10)};
    for (int run = 0; run < std::ssize(choices_); ++run) {
        QComboBox* box = choices_[run];
        box->clear();
        if (!box->isEditable()) {
            box->setEditable(true);
            box->setCompleter(nullptr);
            box->setInsertPolicy(QComboBox::NoInsert);
            box->setFocusPolicy(Qt::StrongFocus);
            connect(box->lineEdit(), &QLineEdit::editingFinished, this,
                    &CompareExperiment::controlChanged, Qt::QueuedConnection);
        }
        box->addItems(typed);
        box->setEditText(typed.value(run));
        box->lineEdit()->setPlaceholderText(tr("None"));
    }
}

void CompareExperiment::restart() {
    setPlaying(false);
    std::vector<std::string> chosen;
    for (const QComboBox* box : choices_) {
        const QString text =
            box->isEditable() ? box->currentText().trimmed() : box->currentData().toString();
        if (!text.isEmpty() || std::ssize(chosen) < leastRuns) {
            chosen.push_back(text.toStdString());
        }
    }
    start([this, scenario = scenario_, key = key_->currentData().toString().toStdString(), chosen,
           ticks = static_cast<Tick>(ticks_->value())](const Executor& executor,
                                                       const Job::Post& post) {
        post([this, comparison = std::make_shared<Comparison>(
                        compare(scenario, key, chosen, ticks, executor))] {
            const std::optional<Tick> parting = comparison->firstParting();
            chart_ = {.comparison = std::move(*comparison),

                      .closeUp = chart_.closeUp};
            chart_.overlays = {chart_.comparison.key.ends_with("controller") ? "deadzone"
                                                                             : "normals",
                               "tick-positions"};
            pointedRun_ = nobody;
            // An audience is to guess first.
            const std::optional<Tick> outcome = tickToShow(chart_.comparison);
            chart_.revealsAt = isBare() ? outcome.value_or(chart_.comparison.lastTick) : 0;
            chart_.seek(isBare() ? 0 : outcome.value_or(0));
            say((parting ? tr("They first part at %1.").arg(chart_.timeOf(*parting))
                         : tr("They have not parted by %1.")
                               .arg(chart_.timeOf(chart_.comparison.lastTick))) +
                tr(" Drag on the timeline to scrub. Click a court, or choose it with ↑ ↓ and "
                   "Enter, to open that run."));
            redraw();
        });
    });
}

void CompareExperiment::seek(Tick tick) {
    setPlaying(false);
    if (hasResult()) {
        chart_.seek(tick);
    }
}

bool CompareExperiment::playToParting() {
    const Tick end =
        hasResult() ? tickToShow(chart_.comparison).value_or(chart_.comparison.lastTick) : 0;
    if (chart_.cursor >= end) {
        return false;
    }
    timer_.isActive() ? seek(end) : setPlaying(true);
    playsUntil_ = end;
    return true;
}

void CompareExperiment::setPlaying(bool playing) {
    chart_.still = !playing || !hasResult();
    chart_.phase = 0;
    playsUntil_ = chart_.comparison.lastTick;
    if (hasResult()) {
        chart_.seek(chart_.cursor);
    }
    clock_.start();
    chart_.still ? timer_.stop() : timer_.start();
    play_->setIcon(iconOf(chart_.still ? Glyph::Play : Glyph::Pause, &colors::accent));
    redraw();
}

void CompareExperiment::elapse() {
    const double seconds = std::min(static_cast<double>(clock_.restart()) / 1000, longestFrame);
    double whole = 0;
    chart_.phase = std::modf(chart_.phase + seconds * playback_ *
                                                chart_.frames.front().scene.parameters.tickRate /
                                                chart_.comparison.paces.front(),
                             &whole);
    chart_.seek(std::min(chart_.cursor + static_cast<Tick>(whole), playsUntil_));
    chart_.cursor == playsUntil_ ? setPlaying(false) : redraw();
}

void CompareExperiment::pointAt(QPointF place, QSizeF size, bool pressed) {
    const QRectF timeline = chart_.timelineIn(size);
    pointedRun_ = nobody;
    for (int run = 0; run < std::ssize(chart_.frames); ++run) {
        pointedRun_ = chart_.paneIn(size, run).contains(place) ? run : pointedRun_;
    }
    if (pressed && place.y() > timeline.top() - 20) {
        seek(std::llround((place.x() - timeline.left()) / timeline.width() *
                          static_cast<double>(chart_.comparison.lastTick)));
    }
}

void CompareExperiment::moveChoice(QPoint direction) {
    if (!hasResult()) {
        return;
    }
    seek(chart_.cursor + direction.x());
    if (direction.y() != 0) {
        pointedRun_ =
            std::clamp(pointedRun_ + direction.y(), 0, static_cast<int>(chart_.frames.size()) - 1);
        say(tr("Enter opens the run under %1.").arg(chart_.nameOfRun(pointedRun_)));
    }
}

std::optional<Scenario> CompareExperiment::chosenExample() const {
    if (pointedRun_ == nobody) {
        return std::nullopt;
    }
    Scenario example = chart_.comparison.runs[pointedRun_].scenario();
    example.title = chart_.nameOfRun(pointedRun_).toStdString() + ": " + example.title;
    example.view.tick = chart_.frames[pointedRun_].tick();
    return example;
}

void CompareExperiment::hideEvent(QHideEvent* /*event*/) {
    setPlaying(false);
}

} // namespace ponglab
