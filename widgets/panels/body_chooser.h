// The heading of a section that shows one of many balls or obstacles: the selected one.
#pragma once

#include "core/parameters/parameter.h"

#include <QComboBox>

namespace ponglab {

class ParameterRow;
class Session;
class ViewState;

class BodyChooser : public QComboBox {
    Q_OBJECT

public:
    BodyChooser(const Session& session, ViewState& view, Scope scope);

    // From now on the row is about the one that is chosen.
    void lead(ParameterRow* row);

    int chosen() const;
    std::string chosenKey() const; // "obstacle.12"
    bool isStale() const;
    // The scene must have at least one.
    void refresh();

private:
    void choose(int item);

    const Session& session_;
    ViewState& view_;
    Scope scope_;
    std::vector<ParameterRow*> rows_;
};

} // namespace ponglab
