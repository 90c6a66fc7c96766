#include "widgets/court/picture_view.h"

#include "widgets/session/session.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace ponglab {
namespace {

double distanceTo(const QLineF& line, QPointF point) {
    const QPointF run = line.p2() - line.p1();
    const double squared = QPointF::dotProduct(run, run);
    if (squared == 0) {
        return QLineF(line.p1(), point).length() -
               2; // a point wins over the vectors that start at it
    }
    return QLineF(line.pointAt(
                      std::clamp(QPointF::dotProduct(point - line.p1(), run) / squared, 0.0, 1.0)),
                  point)
        .length();
}

} // namespace

PictureView::PictureView(Session& session, ViewState& view) : session_(session), view_(view) {
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&view, &ViewState::overlaysChanged, this, qOverload<>(&QWidget::update));
    connect(&view, &ViewState::focusChanged, this, qOverload<>(&QWidget::update));
}

Picture PictureView::pictureOf(const Instant& instant) const {
    const bool paused = !session_.playing();
    return {instant, view_.overlays(), paused ? view_.openStep() : nobody,
            view_.isolatedStep() != nobody, view_.litTerm()};
}

void PictureView::updateChangedParts() {
    if (isVisible() && !std::exchange(repaintQueued_, true)) {
        QMetaObject::invokeMethod(this, &PictureView::repaintChangedParts, Qt::QueuedConnection);
    }
}

void PictureView::renderToBuffer() {
    painted_ = buffer_.render(camera(), picture(), devicePixelRatio());
}

// Qt wants the region before the paint event, and only drawing the picture tells what it is.
void PictureView::repaintChangedParts() {
    repaintQueued_ = false;
    if (!isVisible() || size().isEmpty()) {
        return;
    }
    renderToBuffer();
    const QScopedValueRollback current(bufferIsCurrent_, true);
    repaint(buffer_.takeChanges());
}

void PictureView::paintEvent(QPaintEvent* event) {
    if (!bufferIsCurrent_) {
        renderToBuffer();
    }
    QPainter painter(this);
    buffer_.copyTo(painter, event->region());
}

void PictureView::mouseMoveEvent(QMouseEvent* event) {
    int nearest = nobody;
    double least = 6;
    for (const TermSpot& spot : painted_.terms) {
        if (const double distance = distanceTo(spot.line, event->position()); distance < least) {
            least = distance;
            nearest = spot.term;
        }
    }
    view_.lightTerm(nearest);
}

void PictureView::leaveEvent(QEvent* /*event*/) {
    view_.lightTerm(nobody);
}

} // namespace ponglab
