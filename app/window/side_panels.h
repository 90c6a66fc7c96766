// The panels that wait behind a row of buttons, and come forward when they have something to say.
#pragma once

#include <QList>
#include <QObject>

#include <functional>

class QDockWidget;
class QMainWindow;
class QWidget;

namespace ponglab {

class SidePanels : public QObject {
    Q_OBJECT

public:
    // They open beside `home`, which keeps at least the height that `homeHeight` gives.
    SidePanels(QMainWindow& page, QDockWidget* home, std::function<int()> homeHeight);

    // The button that opens and closes one.
    QWidget* buttonFor(QDockWidget* panel, const QString& text);

    // On a small screen it takes the place of the others in its column.
    void open(QDockWidget* panel);

    // Opens it only if that closes nothing, and only until withdraw().
    void offer(QDockWidget* panel);
    void withdraw();

    // Leaves its column to `home`, and then gives it back.
    void setAside(bool aside);

private:
    QList<QDockWidget*> openBesideHome() const;

    QMainWindow& page_;
    QDockWidget* home_;
    std::function<int()> homeHeight_;
    QDockWidget* offered_ = nullptr;
    QList<QDockWidget*> aside_;
};

} // namespace ponglab
