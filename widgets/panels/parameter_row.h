// The control for one setting: its label, a slider, box or switch, and a reset.
#pragma once

#include "core/parameters/parameter.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QToolButton;

namespace ponglab {

class NumberSlider;
class Session;

class ParameterRow : public QWidget {
    Q_OBJECT

public:
    // Of a pair it shows both halves, or the one given.
    ParameterRow(Session& session, const Setting& setting, std::optional<Axis> half,
                 QWidget* parent = nullptr);

    // Shows the value at the cursor, or hides if the setting does not apply there.
    void refresh();

    // Becomes the same setting of another ball or obstacle.
    void moveTo(int item);

    // For a row of one line. Rows that are given the same widest text line up.
    void relabel(const QString& label, const QString& widest);

    // For a method, response or controller: adds the button that opens it in the editor.
    void offerCode();

signals:
    void codeWanted(const ponglab::Setting& setting);
    void answered(const QString& problem); // empty when the change was made

private:
    void describeSetting();
    QWidget* makeControl();
    NumberSlider* makeSlider(std::optional<Axis> axis);
    Range rangeOn(Axis axis) const;
    bool set(const Value& value);

    Session& session_;
    Setting setting_;
    Value opening_;                          // what the reset goes back to
    std::array<NumberSlider*, 2> sliders_{}; // by axis
    QComboBox* box_ = nullptr;
    QCheckBox* switch_ = nullptr;
    QToolButton* reset_;
    QToolButton* code_ = nullptr;
};

} // namespace ponglab
