#include "widgets/lectern/glass.h"

#include "widgets/look/colors.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace ponglab {

Glass::Glass(QWidget* covered) : QWidget(covered->parentWidget()), covered_(covered) {
    setCursor(Qt::CrossCursor);
    covered->installEventFilter(this);
    follow_.setInterval(16);
    connect(&follow_, &QTimer::timeout, this, [this] {
        if (const QPoint now = mapFromGlobal(QCursor::pos()); std::exchange(spot_, now) != now) {
            update();
        }
    });
    refresh();
}

void Glass::setPen(bool on) {
    pen_ = on;
    refresh();
}

void Glass::setSpotlight(bool on) {
    on ? follow_.start() : follow_.stop();
    refresh();
}

void Glass::erase() {
    strokes_.clear();
    refresh();
}

void Glass::refresh() {
    setGeometry(covered_->geometry());
    setAttribute(Qt::WA_TransparentForMouseEvents, !pen_);
    setVisible(pen_ || follow_.isActive() || !strokes_.isEmpty());
    raise();
    update();
}

bool Glass::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move) {
        erase(); // what the strokes pointed at has moved
    }
    return false;
}

void Glass::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (follow_.isActive()) {
        QPainterPath shade;
        shade.addRect(rect());
        shade.addEllipse(spot_, height() / 6.0, height() / 6.0);
        painter.fillPath(shade, QColor(0, 0, 0, 190));
    }
    painter.setPen(
        QPen(colors::fake, height() / 180.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const QPolygonF& stroke : strokes_) {
        painter.drawPoint(stroke.first());
        painter.drawPolyline(stroke);
    }
}

void Glass::mousePressEvent(QMouseEvent* event) {
    strokes_.emplace_back() << event->position();
    update();
}

void Glass::mouseMoveEvent(QMouseEvent* event) {
    if (!strokes_.isEmpty()) {
        strokes_.last() << event->position();
        update();
    }
}

} // namespace ponglab
