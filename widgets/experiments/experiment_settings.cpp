// An experiment's controls as text, and back, for a playlist.
#include "core/parameters/input_error.h"
#include "core/parameters/value.h"
#include "widgets/experiments/experiment.h"
#include "widgets/look/theme.h"
#include "widgets/panels/number_slider.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDoubleSpinBox>
#include <QFormLayout>

namespace ponglab {
namespace {

std::string keyOf(const QWidget* control) {
    return control->objectName().replace(' ', '_').toStdString();
}

std::optional<QString> textOf(const QWidget* control) {
    if (const auto* box = qobject_cast<const QComboBox*>(control)) {
        return box->isEditable() ? box->currentText() : box->currentData().toString();
    }
    if (const auto* number = qobject_cast<const QDoubleSpinBox*>(control)) {
        return number->cleanText();
    }
    if (const auto* slider = qobject_cast<const NumberSlider*>(control)) {
        return qs(formatValue(slider->value()));
    }
    if (const auto* option = qobject_cast<const QCheckBox*>(control)) {
        return option->isChecked() ? "true" : "false";
    }
    return std::nullopt;
}

// As if the user had. False if the control cannot take the text.
bool setText(QWidget* control, const QString& text) {
    const std::optional<double> value = parseNumber(text.toStdString());
    if (auto* box = qobject_cast<QComboBox*>(control)) {
        if (box->isEditable()) {
            box->setEditText(text);
            return true;
        }
        const int index = box->findData(text);
        if (index >= 0 && index != box->currentIndex()) {
            box->setCurrentIndex(index);
            emit box->activated(index);
        }
        return index >= 0;
    }
    if (auto* option = qobject_cast<QCheckBox*>(control)) {
        option->setChecked(text == "true");
        return text == "true" || text == "false";
    }
    if (auto* number = qobject_cast<QDoubleSpinBox*>(control); number != nullptr && value) {
        number->setValue(*value);
    } else if (auto* slider = qobject_cast<NumberSlider*>(control); slider != nullptr && value) {
        emit slider->chosen(*value);
    }
    return value.has_value();
}

} // namespace

Experiment::Settings Experiment::settings() const {
    Settings found;
    for (const QWidget* control : form_->parentWidget()->findChildren<QWidget*>()) {
        if (const auto text = textOf(control); text && !keyOf(control).empty()) {
            found[keyOf(control)] = text->toStdString();
        }
    }
    return found;
}

// In the controls' order, since an earlier one decides what a later one offers.
void Experiment::applySettings(Settings wanted) {
    quietly([&] {
        for (QWidget* control :
             form_->parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (const auto found = wanted.find(keyOf(control));
                found != wanted.end() && setText(control, qs(found->second))) {
                wanted.erase(found);
            }
        }
    });
    QCoreApplication::removePostedEvents(this, QEvent::MetaCall); // each box's own restart
    if (wanted.empty()) {
        restart();
        return;
    }
    start([refused = *wanted.begin()](const Executor& /*executor*/, const Job::Post& /*post*/) {
        throw InputError("this experiment cannot have " + refused.first + " = " + refused.second);
    });
}

} // namespace ponglab
