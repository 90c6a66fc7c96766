// A clear sheet over another widget, for a pen and a spotlight.
#pragma once

#include <QTimer>
#include <QWidget>

namespace ponglab {

class Glass : public QWidget {
    Q_OBJECT

public:
    // It keeps to that widget's place, as a child of the same parent.
    explicit Glass(QWidget* covered);

    // The pen takes the mouse. The spotlight only follows it.
    void setPen(bool on);
    void setSpotlight(bool on);
    void erase();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void refresh();

    QWidget* covered_;
    QList<QPolygonF> strokes_;
    bool pen_ = false;
    QPoint spot_;
    QTimer follow_;
};

} // namespace ponglab
