// Says what to watch and what to try in a demonstration, and offers its cases and the way back.
#pragma once

#include <QWidget>

#include <array>

class QLabel;
class QToolButton;

namespace ponglab {

class Demonstrator;
class Session;
class ViewState;

class DemonstrationCard : public QWidget {
    Q_OBJECT

public:
    DemonstrationCard(Session& session, const ViewState& view, Demonstrator& demonstrator);

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    const ViewState& view_;
    Demonstrator& demonstrator_;
    QLabel* words_;
    std::array<QToolButton*, 3> cases_{};
};

} // namespace ponglab
