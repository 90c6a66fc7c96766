#include "widgets/panels/chosen_sliders.h"

#include "core/game/totals.h"
#include "core/model/tick_source.h"
#include "core/parameters/edit.h"
#include "widgets/look/controls.h"
#include "widgets/look/theme.h"
#include "widgets/panels/demonstrator.h"
#include "widgets/panels/parameter_row.h"
#include "widgets/session/session.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>

namespace ponglab {
namespace {

// The setting of a paddle that changes what an overlay shows.
struct AiSlider {
    std::string_view overlay;
    std::string_view name;
    const char* label;
};
constexpr auto aiSliders = std::to_array<AiSlider>(
    {{"future-ball", "future_steps", QT_TRANSLATE_NOOP("QObject", "%1: future ball steps")},
     {"fake-ball", "fake_speed", QT_TRANSLATE_NOOP("QObject", "%1: fake ball speed")},
     {"deadzone", "deadzone", QT_TRANSLATE_NOOP("QObject", "%1: deadzone")},
     {"reach", "speed", QT_TRANSLATE_NOOP("QObject", "%1: paddle speed")}});

} // namespace

ChosenSliders::ChosenSliders(Session& session, ViewState& view, Demonstrator& demonstrator)
    : session_(session), view_(view), demonstrator_(demonstrator),
      problem_(plainLabel({}, "fault")) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(problem_);
    problem_->setWordWrap(true);
    connect(&session, &Session::opened, this, &ChosenSliders::rebuild);
    connect(&view, &ViewState::overlaysChanged, this, &ChosenSliders::refresh);
    connect(&session, &Session::historyChanged, this, &ChosenSliders::refresh);
    session.panels().add(this, [this] { refresh(); });
    rebuild();
}

std::vector<Demonstration::Slider> ChosenSliders::wanted() const {
    const Scene& scene = session_.editedScene();
    if (const Demonstration* shown = demonstrator_.shown();
        shown != nullptr && session_.onDetour()) {
        // The user may have removed the paddle.
        const bool isWhole = scene.parameters.paddleCount() > 0 || shown->isQuestion();
        return isWhole ? shown->sliders : std::vector<Demonstration::Slider>();
    }
    if (!sourceOf(scene).simulatesBall()) {
        return {};
    }
    std::vector<Demonstration::Slider> found{{"collision.method"}};
    // On a table, one speed for every ball would only spoil the shot.
    if (!scene.parameters.paddles.empty() || !hasDynamics(scene.parameters)) {
        found.push_back({"ball_speed"});
    }
    // By the scene as it was opened, so that no slider goes while it is being dragged.
    const Parameters& opened = session_.history().scenario().start.parameters;
    if (hasDynamics(opened)) {
        found.push_back({"collision.restitution"});
    }
    if (opened.gravity != Vec2{}) {
        found.push_back({"gravity.y", QObject::tr("Gravity")});
    }
    if (hasSpin(opened)) {
        found.insert(found.end(), {{"collision.grip"}, {"collision.curve"}});
    }
    if (view_.overlays().contains("broad-phase")) {
        found.push_back({"collision.cell_size"});
    }
    for (const auto& [overlay, name, label] : aiSliders) {
        for (int paddle = 0; paddle < scene.parameters.paddleCount(); ++paddle) {
            const PaddleSettings& settings = scene.parameters.paddles[paddle];
            if (view_.overlays().contains(overlay) && !isHuman(settings) &&
                (name == "speed" || listsKey(settings.controller->settings, name))) {
                found.push_back({"paddle." + std::to_string(paddle) + "." + std::string(name),
                                 QObject::tr(label).arg(capitalized(tq(nameOf(settings.side))))});
            }
        }
    }
    return found;
}

void ChosenSliders::refresh() {
    if (wanted() != sliders_ || builtAt_ != magnification()) {
        rebuild();
        return;
    }
    for (ParameterRow* row : rows_) {
        row->refresh();
    }
}

void ChosenSliders::rebuild() {
    // One of the old rows may be what asked for this change, and is still running.
    for (ParameterRow* old : std::exchange(rows_, {})) {
        for (QObject* child : old->findChildren<QObject*>()) {
            child->blockSignals(true);
        }
        old->setObjectName(QString());
        old->hide();
        old->deleteLater();
    }
    sliders_ = wanted();
    builtAt_ = magnification();
    problem_->hide();
    for (const auto& [key, label] : sliders_) {
        const auto [setting, half] = findControl(session_.editedScene(), key);
        auto* row = new ParameterRow(session_, setting, half, this);
        row->setObjectName("chosen " + qs(key));
        row->relabel(label.isEmpty() ? tq(setting.parameter->label) : label,
                     session_.onDetour() ? "Fake ball speed" : "Right: future ball steps");
        connect(row, &ParameterRow::answered, this, [this](const QString& problem) {
            problem_->setText(problem);
            problem_->setVisible(!problem.isEmpty());
            demonstrator_.replay();
        });
        static_cast<QVBoxLayout*>(layout())->insertWidget(static_cast<int>(rows_.size()), row);
        row->refresh();
        rows_.push_back(row);
    }
}

void ChosenSliders::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange) {
        QTimer::singleShot(0, this, &ChosenSliders::refresh); // not while Qt restyles the rows
    }
}

} // namespace ponglab
