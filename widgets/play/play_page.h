// Play mode on screen: the court and nothing else, with a menu over it between matches.
#pragma once

#include "widgets/canvas/camera.h"
#include "widgets/play/screens.h"

#include <QWidget>

namespace ponglab {

class PlayPage : public QWidget {
    Q_OBJECT

public:
    PlayPage(Arcade& arcade, Speaker& speaker);

    const std::optional<Menu>& menu() const { return menu_; }
    Camera camera() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    Session& shown() const { return arcade_.showsMatch() ? arcade_.match() : arcade_.demo(); }
    void refresh();
    void describeMenu();
    void rebind(const QKeyEvent& event);
    void handleMenuKey(const QKeyEvent& event);
    void select(int item);
    void activate(int direction);
    int& selected() { return selected_[static_cast<int>(arcade_.screen())]; }

    Arcade& arcade_;
    Speaker& speaker_;
    Steering* steering_;
    std::optional<Menu> menu_;
    QElapsedTimer sinceOpened_;
    Screen lastScreen_ = Screen::Title;
    std::array<int, 9> selected_{}; // by Screen
};

} // namespace ponglab
