#include "widgets/experiments/compare_experiment.h"

#include "core/script/script.h"
#include "widgets/look/controls.h"
#include "widgets/look/icons.h"
#include "widgets/panels/number_slider.h"
#include "widgets/session/session.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QPushButton>
#include <QToolButton>

namespace ponglab {
namespace {

constexpr int leastRuns = 2;
constexpr double usualSeconds = 20;

} // namespace

CompareExperiment::CompareExperiment()
    : Experiment(tr("Compare")), key_(addBox(tr("Vary"), "key")) {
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

    auto* playback = new NumberSlider(tr("Playback"), playbackRange, false, "×");
    playback->showValue(playback_);
    form_->addRow(tr("Playback"), playback);
    connect(playback, &NumberSlider::chosen, this, [this, playback](double rate) {
        playback_ = std::clamp(rate, slowestPlayback, fastestPlayback);
        playback->showValue(playback_);
    });
    auto* closeUp = newControl<QCheckBox>(tr("Close-up of A's ball"));
    form_->addRow(closeUp);
    connect(closeUp, &QCheckBox::toggled, this, [this](bool on) {
        chart_.closeUp = on;
        redraw();
    });
}

void CompareExperiment::adopt(const LabSnapshot& snapshot) {
    scenario_ = withScriptsOf(snapshot.scene, snapshot.scenario);
    const Parameters& parameters = scenario_.start.parameters;
    const int varied = key_->currentIndex();
    key_->clear();
    key_->addItem(tr("Collision method"), "collision.method");
    key_->addItem(tr("Bounce"), "collision.response");
    for (int paddle = 0; paddle < parameters.paddleCount(); ++paddle) {
        key_->addItem(
            tr("%1 paddle's AI").arg(capitalized(tq(nameOf(parameters.paddles[paddle].side)))),
            QString("paddle.%1.controller").arg(paddle));
    }
    key_->setCurrentIndex(std::clamp(varied, 0, key_->count() - 1));
    quietly([&] {
        ticks_->setValue(
            std::max(static_cast<double>(snapshot.lastTick), usualSeconds * parameters.tickRate));
    });
    offerChoices();
    restart();
}

// The scene's own choice first, then its scripts, then the catalog's next ones.
void CompareExperiment::offerChoices() {
    const Setting setting =
        findSetting(scenario_.start, key_->currentData().toString().toStdString());
    const std::vector<Choice> all = setting.choicesIn(scenario_.start);
    const QString own = qs(std::get<std::string>(setting.valueIn(scenario_.start)));
    QStringList order{own};
    for (const Choice& choice : all) {
        if (qs(choice.id) != own && choice.id != humanController()->id) {
            order.insert(isScriptName(choice.id) ? 1 : order.size(), qs(choice.id));
        }
    }
    for (int run = 0; run < std::ssize(choices_); ++run) {
        QComboBox* box = choices_[run];
        box->clear();
        if (run >= leastRuns) {
            box->addItem(tr("None"));
        }
        for (const Choice& choice : all) {
            box->addItem(tq(choice.label), qs(choice.id));
        }
        box->setCurrentIndex(box->findData(order.value(run)));
    }
}

void CompareExperiment::restart() {
    setPlaying(false);
    std::vector<std::string> chosen;
    for (const QComboBox* box : choices_) {
        if (box->currentData().isValid()) {
            chosen.push_back(box->currentData().toString().toStdString());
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
            chart_.seek(parting.value_or(0));
            say((parting ? tr("They first part in tick %1.").arg(*parting)
                         : tr("They never part in %1 ticks.").arg(chart_.lastTick())) +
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

void CompareExperiment::setPlaying(bool playing) {
    chart_.still = !playing || !hasResult();
    chart_.phase = 0;
    clock_.start();
    chart_.still ? timer_.stop() : timer_.start();
    play_->setIcon(iconOf(chart_.still ? Glyph::Play : Glyph::Pause, &colors::accent));
    redraw();
}

void CompareExperiment::elapse() {
    const double seconds = std::min(static_cast<double>(clock_.restart()) / 1000, longestFrame);
    double whole = 0;
    chart_.phase = std::modf(chart_.phase + seconds * playback_ *
                                                chart_.frames.front().scene.parameters.tickRate,
                             &whole);
    chart_.seek(chart_.cursor() + static_cast<Tick>(whole));
    chart_.cursor() == chart_.lastTick() ? setPlaying(false) : redraw();
}

void CompareExperiment::pointAt(QPointF place, QSizeF size, bool pressed) {
    const QRectF timeline = chart_.timelineIn(size);
    pointedRun_ = nobody;
    for (int run = 0; run < std::ssize(chart_.frames); ++run) {
        pointedRun_ = chart_.paneIn(size, run).contains(place) ? run : pointedRun_;
    }
    if (pressed && place.y() > timeline.top() - 20) {
        seek(std::llround((place.x() - timeline.left()) / timeline.width() *
                          static_cast<double>(chart_.lastTick())));
    }
}

void CompareExperiment::moveChoice(QPoint direction) {
    if (!hasResult()) {
        return;
    }
    seek(chart_.cursor() + direction.x());
    if (direction.y() != 0) {
        pointedRun_ =
            std::clamp(pointedRun_ + direction.y(), 0, static_cast<int>(chart_.frames.size()) - 1);
        say(tr("Enter opens the run under %1.").arg(qs(chart_.comparison.choices[pointedRun_])));
    }
}

std::optional<Scenario> CompareExperiment::chosenExample() const {
    if (pointedRun_ == nobody) {
        return std::nullopt;
    }
    Scenario example = chart_.comparison.runs[pointedRun_].scenario();
    example.title = chart_.comparison.choices[pointedRun_] + ": " + example.title;
    example.view.tick = chart_.cursor();
    return example;
}

void CompareExperiment::hideEvent(QHideEvent* /*event*/) {
    setPlaying(false);
}

} // namespace ponglab
