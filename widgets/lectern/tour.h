// A first look around the Lab, in a card under the court, with three ways on.
#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace ponglab {

class Tour : public QWidget {
    Q_OBJECT

public:
    Tour();

    void begin();
    // Unless it has been seen.
    void beginOnFirstRun();

signals:
    void lessonsWanted();
    void codeWanted();
    void playWanted();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showPage(int page);

    QLabel* words_;
    QPushButton* next_;
    QPushButton* skip_;
    int page_ = 0;
};

} // namespace ponglab
