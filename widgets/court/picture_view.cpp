#include "widgets/court/picture_view.h"

#include "widgets/look/definition_tip.h"
#include "widgets/look/theme.h"
#include "widgets/platform/threads.h"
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

int ownerNear(const std::vector<Spot>& spots, QPointF point, double reach) {
    int nearest = nobody;
    for (const Spot& spot : spots) {
        if (const double distance = distanceTo(spot.line, point); distance < reach) {
            reach = distance;
            nearest = spot.owner;
        }
    }
    return nearest;
}

} // namespace

PictureView::PictureView(Session& session, ViewState& view) : session_(session), view_(view) {
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&view, &ViewState::overlaysChanged, this, qOverload<>(&QWidget::update));
    connect(&view, &ViewState::focusChanged, this, qOverload<>(&QWidget::update));
}

Picture PictureView::pictureOf(const Instant& instant) const {
    Picture shown{instant, view_.overlays()};
    shown.instant.refereed = !view_.withholds();
    shown.step = session_.playing() || view_.withholds() ? nobody : view_.openStep();
    shown.isolated = view_.isolatedStep() != nobody;
    shown.litTerm = view_.litTerm();
    shown.concealed = shown.showsHeadings = view_.withholds() && instant.still;
    shown.settlesCrowd = true;
    shown.chosenOverlay = view_.chosenOverlay();
    shown.litOverlay = view_.litOverlay();
    shown.pointedOverlay = pointedOverlay_;
    return shown;
}

Camera PictureView::emphasized(Camera camera) {
    camera.emphasis = magnification(camera.inkScaleBySize()) / camera.inkScaleBySize();
    return camera;
}

void PictureView::updateChangedParts() {
    if (isVisible() && !std::exchange(repaintQueued_, true)) {
        QMetaObject::invokeMethod(this, &PictureView::repaintChangedParts, Qt::QueuedConnection);
    }
}

void PictureView::renderToBuffer() {
    paintInOneGo([this, seen = camera(), shown = picture(), ratio = devicePixelRatio()] {
        painted_ = buffer_.render(seen, shown, ratio);
    });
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

void PictureView::pointAt(int overlay) {
    if (std::exchange(pointedOverlay_, overlay) != overlay) {
        update();
    }
}

void PictureView::mouseMoveEvent(QMouseEvent* event) {
    const int term = ownerNear(painted_.terms, event->position(), 6);
    view_.lightTerm(term);
    pointAt(term == nobody ? ownerNear(painted_.dimOverlays, event->position(), 10) : nobody);
    const std::vector<Step>& steps = session_.frame().trace.steps;
    const int open = view_.openStep();
    const bool known = term != nobody && open != nobody && open < std::ssize(steps) &&
                       term < std::ssize(steps[open].terms);
    showDefinition(this, known ? steps[open].terms[term].name : "",
                   event->globalPosition().toPoint());
}

void PictureView::leaveEvent(QEvent* /*event*/) {
    view_.lightTerm(nobody);
    pointAt(nobody);
}

} // namespace ponglab
