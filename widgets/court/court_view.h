// The Lab's court: zoom, pan, steering with the mouse, and dragging things while paused.
#pragma once

#include "widgets/court/handles.h"
#include "widgets/court/picture_view.h"

namespace ponglab {

class Steering;

class CourtView : public PictureView {
    Q_OBJECT

public:
    CourtView(Session& session, ViewState& view);

    Camera camera() const override;
    Picture picture() const override;
    Steering& steering() { return *steering_; }

    // Toward what the tick is about.
    void zoomBy(double factor);
    void panBy(Vec2 screens);
    void fitCourt();
    void describeTick();
    void lookAt(Vec2 place, double zoom);
    // Shows the tick's fault, or contact with anything but a wall, large, until the ball has left
    // it or the game goes on. It leaves a zoom of the user's own alone.
    void frameEvent();

protected:
    virtual bool mayDrag(const Handle& /*handle*/) const { return true; }

    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    bool overlayNeedsWholeCourt() const;
    std::optional<Handle> handleUnder(QPointF pointer) const;
    void select(const std::optional<Handle>& pressed);
    void paintSelection(QPainter& painter) const;
    void zoomAbout(QPointF point, double factor);
    void centerOn(Vec2 place);

    Steering* steering_;
    double zoom_ = 1;
    bool pointerMoved_ = false; // since the frame changed; a resting pointer wants no handles
    bool framed_ = false;       // the zoom is frameEvent()'s
    Vec2 pan_;                  // from the court's center
    std::optional<Handle> dragged_;
    std::optional<Vec2> panGrip_;
};

} // namespace ponglab
