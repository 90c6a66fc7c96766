// Play mode on screen: the court and nothing else, with a menu over it between matches.
#pragma once

#include "widgets/play/fingers.h"
#include "widgets/play/pad_watcher.h"
#include "widgets/play/screens.h"

#include <QWidget>

class QTouchEvent;

namespace ponglab {

class PlayPage : public QWidget {
    Q_OBJECT

public:
    PlayPage(Arcade& arcade, Speaker& speaker);

    const std::optional<Menu>& menu() const { return menu_; }
    Camera camera() const;
    const Steering& steering() const { return *steering_; }

    // A timer calls this, from the first time that the page is shown.
    void pollGamepads();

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
    void watchGamepads();
    int paddleOfSeat(int seat) const;
    void handlePadPress(int seat, PadPress press);
    bool handleTouch(const QTouchEvent& event);
    bool hasJustEnded() const;
    void goBack();
    void step(int direction);
    void select(int item);
    void activate(int direction);
    int& selected() { return selected_[static_cast<int>(arcade_.screen())]; }

    Arcade& arcade_;
    Speaker& speaker_;
    Steering* steering_;
    Fingers fingers_;
    PadWatcher pads_;
    QTimer padTimer_{this};
    std::optional<Menu> menu_;
    QElapsedTimer sinceOpened_;
    Screen lastScreen_ = Screen::Title;
    std::array<int, screenCount> selected_{}; // by Screen
};

} // namespace ponglab
