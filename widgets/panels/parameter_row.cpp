#include "widgets/panels/parameter_row.h"

#include "core/files/bundled_scripts.h"
#include "core/parameters/arrange.h"
#include "core/parameters/scripts.h"
#include "core/parameters/slider_rows.h"
#include "core/parameters/value.h"
#include "widgets/look/controls.h"
#include "widgets/look/icons.h"
#include "widgets/panels/number_slider.h"
#include "widgets/panels/parameter_sections.h"
#include "widgets/session/session.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace ponglab {
namespace {

// As the scenario was opened; for a thing that was added since, as a new one is.
Value openingValue(const Session& session, const Setting& setting) {
    Scene scene = session.pinsEdits() ? session.editedScene() : session.history().scenario().start;
    while (setting.scope == Scope::Ball && scene.parameters.ballCount() <= setting.item) {
        addBall(scene);
    }
    while (setting.scope == Scope::Paddle && scene.parameters.paddleCount() <= setting.item) {
        addPaddle(scene);
    }
    if (setting.scope == Scope::Obstacle && scene.parameters.obstacles.count() <= setting.item) {
        scene.parameters.obstacles = {};
        addObstacle(scene);
        return setting.parameter->access.get(scene, 0);
    }
    // A script's slider that nobody had set goes back to what the code says now.
    const Access& access = setting.parameter->access;
    if (setting.parameter->key.starts_with(sliderPrefix) && !access.isPinned(scene, setting.item)) {
        scene = session.editedScene();
        (setting.item == nobody ? scene.parameters.collision.sliders
                                : scene.parameters.paddles[setting.item].ai.sliders)
            .clear();
    }
    return setting.valueIn(scene);
}

void offerChoices(QComboBox* box, const std::vector<Choice>& choices) {
    box->clear();
    for (const Choice& choice : choices) {
        box->addItem(tq(choice.label), qs(choice.id));
        box->setItemData(box->count() - 1, tq(choice.summary), Qt::ToolTipRole);
    }
}

} // namespace

ParameterRow::ParameterRow(Session& session, const Setting& setting, std::optional<Axis> half,
                           QWidget* parent)
    : QWidget(parent), session_(session), setting_(setting), reset_(newControl<QToolButton>()) {
    const Parameter& parameter = *setting.parameter;
    describeSetting();
    setAccessibleDescription(tq(parameter.help));
    reset_->setIcon(iconOf(Glyph::Reset));
    reset_->setIconSize({14, 14});
    reset_->setAutoRaise(true);
    reset_->setFixedSize(QSize(20, 22) * magnification());
    reset_->setAccessibleName(tr("Reset %1").arg(tq(parameter.label)));
    connect(reset_, &QToolButton::clicked, this, [this] { set(opening_); });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 1, 0, 1);
    grid->setSpacing(3);
    grid->setColumnMinimumWidth(0, fontMetrics().horizontalAdvance("Fake ball speed") + 6);
    grid->setColumnStretch(1, 1);
    grid->addWidget(reset_, 0, 2);
    if (parameter.access.kind == Kind::Pair) {
        const bool isSize = parameter.key.ends_with("size");
        for (const Axis axis : {Axis::X, Axis::Y}) {
            if (axis != half.value_or(axis)) {
                continue;
            }
            const int index = static_cast<int>(axis);
            const int row = half ? 0 : index;
            grid->addWidget(plainLabel(isSize ? QStringList{tr("Width"), tr("Height")}[index]
                                              : tq(parameter.label) + (index == 0 ? " x" : " y")),
                            row, 0);
            grid->addWidget(makeSlider(axis), row, 1);
        }
    } else {
        grid->addWidget(plainLabel(tq(parameter.label)), 0, 0);
        grid->addWidget(makeControl(), 0, 1);
    }
}

void ParameterRow::describeSetting() {
    const Parameter& parameter = *setting_.parameter;
    opening_ = openingValue(session_, setting_);
    setObjectName(qs(setting_.key()));
    setToolTip(
        QString("<p>%1</p><p><b>%2</b>: %3</p>")
            .arg(tq(parameter.help).toHtmlEscaped(), objectName(), qs(describeAllowed(parameter))));
    reset_->setToolTip("<nobr>" + tr("Reset to %1").arg(qs(formatValue(opening_))).toHtmlEscaped() +
                       "</nobr>");
}

void ParameterRow::moveTo(int item) {
    if (std::exchange(setting_.item, item) != item) {
        describeSetting();
    }
}

void ParameterRow::relabel(const QString& label, const QString& widest) {
    auto* grid = static_cast<QGridLayout*>(layout());
    static_cast<QLabel*>(grid->itemAtPosition(0, 0)->widget())->setText(label);
    grid->setColumnMinimumWidth(0, fontMetrics().horizontalAdvance(widest) + 6);
}

void ParameterRow::offerCode() {
    if (!setting_.parameter->access.choicesIn) {
        return;
    }
    code_ = newControl<QToolButton>();
    code_->setObjectName("edit " + objectName());
    code_->setFont(uiFont(11 * magnification()));
    code_->setFixedHeight(qRound(20 * magnification()));
    code_->setToolTip(tr("Open it as a script, which the game runs as you type"));
    static_cast<QGridLayout*>(layout())->addWidget(code_, 1, 1, Qt::AlignRight);
    connect(code_, &QToolButton::clicked, this, [this] { emit codeWanted(Setting(setting_)); });
}

QWidget* ParameterRow::makeControl() {
    const Parameter& parameter = *setting_.parameter;
    if (parameter.access.kind == Kind::Switch) {
        switch_ = newControl<QCheckBox>();
        switch_->setAccessibleName(tq(parameter.label));
        connect(switch_, &QCheckBox::clicked, this, [this](bool on) { set(on); });
        return switch_;
    }
    if (parameter.access.kind != Kind::Choice) {
        return makeSlider(std::nullopt);
    }
    box_ = newControl<QComboBox>();
    box_->setAccessibleName(tq(parameter.label));
    box_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    offerChoices(box_, setting_.choicesIn(session_.editedScene()));
    connect(box_, &QComboBox::activated, this,
            [this](int index) { set(box_->itemData(index).toString().toStdString()); });
    return box_;
}

NumberSlider* ParameterRow::makeSlider(std::optional<Axis> axis) {
    const Parameter& parameter = *setting_.parameter;
    auto* slider = new NumberSlider(tq(parameter.label), rangeOn(axis.value_or(Axis::X)),
                                    parameter.access.kind == Kind::Whole, qs(parameter.unit));
    connect(slider, &NumberSlider::chosen, this, [this, slider, axis](double number) {
        Value value = number;
        if (axis) {
            value = setting_.valueIn(session_.editedScene());
            std::get<Vec2>(value)[*axis] = number;
        }
        if (!set(value)) {
            slider->reject();
        }
    });
    connect(slider, &NumberSlider::refused, this, &ParameterRow::answered);
    connect(slider, &NumberSlider::dragBegan, &session_, &Session::beginDrag);
    connect(slider, &NumberSlider::dragEnded, &session_, &Session::endDrag);
    sliders_[static_cast<int>(axis.value_or(Axis::X))] = slider;
    return slider;
}

Range ParameterRow::rangeOn(Axis axis) const {
    Range range = setting_.parameter->range;
    if (range.sliderMin == range.sliderMax) {
        range.sliderMax = session_.editedScene().parameters.court.size[axis];
    }
    return range;
}

bool ParameterRow::set(const Value& value) {
    const auto problem = session_.edit({{setting_.key(), value}}, tq(setting_.parameter->label));
    refresh();
    emit answered(problem.value_or(QString()));
    return !problem;
}

void ParameterRow::refresh() {
    const Scene& scene = session_.editedScene();
    setVisible(setting_.appliesTo(scene) && !isIgnoredResponse(setting_, scene));
    const Value value = setting_.valueIn(scene);
    const auto* number = std::get_if<double>(&value);
    // A speed worked out from a velocity differs from the one that was set in its last digit.
    reset_->setEnabled(number != nullptr ? std::abs(*number - std::get<double>(opening_)) > 1e-9
                                         : value != opening_);
    if (const auto* pair = std::get_if<Vec2>(&value)) {
        for (const Axis axis : {Axis::X, Axis::Y}) {
            if (NumberSlider* slider = sliders_[static_cast<int>(axis)]) {
                slider->setRange(rangeOn(axis));
                slider->showValue((*pair)[axis]);
            }
        }
    } else if (number != nullptr) {
        sliders_.front()->showValue(*number);
    } else if (box_ != nullptr) {
        const auto& id = std::get<std::string>(value);
        if (const std::vector<Choice> choices = setting_.choicesIn(scene);
            box_->findData(qs(id)) < 0 || box_->count() != std::ssize(choices)) {
            offerChoices(box_, choices); // a program or a log has come or gone
        }
        box_->setCurrentIndex(box_->findData(qs(id)));
        if (code_ != nullptr) {
            code_->setText(isScriptName(id) ? tr("Edit the code") : tr("Edit a copy"));
            code_->setVisible(isScriptName(id) || twinOf(id) != nullptr);
        }
    } else {
        switch_->setChecked(std::get<bool>(value));
    }
}

} // namespace ponglab
