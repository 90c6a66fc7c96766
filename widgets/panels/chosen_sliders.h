// The few controls that matter to what is shown: a demonstration's, or those of the overlays that
// are on.
#pragma once

#include "widgets/overlays/demonstrations.h"

#include <QWidget>

class QLabel;

namespace ponglab {

class Demonstrator;
class ParameterRow;
class Session;
class ViewState;

class ChosenSliders : public QWidget {
    Q_OBJECT

public:
    ChosenSliders(Session& session, ViewState& view, Demonstrator& demonstrator);

protected:
    void changeEvent(QEvent* event) override;

private:
    std::vector<Demonstration::Slider> wanted() const;
    void refresh();
    void rebuild();

    Session& session_;
    const ViewState& view_;
    Demonstrator& demonstrator_;
    std::vector<Demonstration::Slider> sliders_;
    std::vector<ParameterRow*> rows_;
    double builtAt_ = 1; // the magnification
    QLabel* problem_;
};

} // namespace ponglab
