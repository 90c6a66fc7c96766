#include "widgets/court/court_view.h"

#include "core/explain/description.h"
#include "widgets/court/obstacle_handles.h"
#include "widgets/look/key_router.h"
#include "widgets/look/keyboard.h"
#include "widgets/overlays/catalog.h"
#include "widgets/session/session.h"
#include "widgets/session/steering.h"

#include <QMouseEvent>
#include <QPainter>

namespace ponglab {
namespace {

constexpr double maxZoom = 40;

} // namespace

CourtView::CourtView(Session& session, ViewState& view)
    : PictureView(session, view),
      steering_(new Steering(session, this, Steering::Steerable::AnyPaddle)) {
    setMinimumSize(320, 200);
    setFocusPolicy(Qt::StrongFocus);
    leaveArrowsToGame(this);
    setAccessibleName(tr("Court"));
    connect(&session, &Session::pictureChanged, this,
            [this] { session_.playing() ? updateChangedParts() : update(); });
    connect(&session, &Session::opened, this, &CourtView::fitCourt);
    connect(&view, &ViewState::overlaysChanged, this, [this] {
        if (framed_ && overlayNeedsWholeCourt()) {
            fitCourt();
        }
    });
    connect(&view, &ViewState::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&view, &ViewState::withholdingChanged, this, &CourtView::describeTick);
    connect(&session, &Session::frameChanged, this, &CourtView::describeTick);
    connect(&session, &Session::frameChanged, this, [this] {
        pointerMoved_ = pointerMoved_ && dragged_;
        const auto isSeen = [this](const Ball& ball) {
            return contains(camera().visible(), ball.position);
        };
        if (framed_ &&
            (session_.playing() || std::ranges::none_of(session_.scene().state.balls, isSeen))) {
            fitCourt();
        }
    });
    connect(&session, &Session::playbackChanged, this, [this] {
        if (session_.playing()) {
            unsetCursor();
            update(); // the handles are drawn over the picture
        }
    });
}

Camera CourtView::camera() const {
    Camera shown = wholeCourt(session_.scene().parameters.court.box(), rect());
    shown.center += pan_;
    shown.scale *= zoom_;
    return emphasized(shown);
}

void CourtView::zoomBy(double factor) {
    if (zoom_ == 1) {
        const Vec2 action = closeUpBox(session_.frame()).center;
        zoom_ = std::clamp(factor, 1.0, maxZoom);
        centerOn(action);
    } else {
        zoomAbout(rect().center(), factor);
    }
}

void CourtView::panBy(Vec2 screens) {
    const Box visible = camera().visible();
    centerOn(visible.center + Vec2{screens.x * visible.half.x, screens.y * visible.half.y} * 2);
}

// Not while playing: no screen reader could keep up.
void CourtView::describeTick() {
    if (!session_.playing()) {
        setAccessibleDescription(
            qs(describe(session_.frame(), !picture().concealed && !view_.withholds())));
    }
}

void CourtView::fitCourt() {
    zoom_ = 1;
    centerOn({});
}

void CourtView::lookAt(Vec2 place, double zoom) {
    zoom_ = std::min(zoom, maxZoom);
    centerOn(place);
    if (zoom_ < 1) { // a lesson draws beyond the court
        pan_ = place - session_.scene().parameters.court.box().center;
    }
}

// An AI's marks lie far from a contact, so a zoom would leave them out.
bool CourtView::overlayNeedsWholeCourt() const {
    const auto isChosenAndFar = [this](const Overlay& overlay) {
        return overlay.id == view_.chosenOverlay() && !overlay.showsUpClose &&
               !overlay.tellsOnlyThePast;
    };
    const auto isOnAndNear = [this](const Overlay& overlay) {
        return overlay.showsUpClose && view_.overlays().contains(overlay.id);
    };
    const bool allAreFar =
        !view_.overlays().empty() && std::ranges::none_of(overlays(), isOnAndNear);
    return session_.frame().trace.faults.empty() &&
           (allAreFar || std::ranges::any_of(overlays(), isChosenAndFar));
}

void CourtView::frameEvent() {
    if (zoom_ != 1 && !framed_) {
        return;
    }
    const Frame& frame = session_.frame();
    const bool hasEvent =
        !frame.trace.faults.empty() ||
        !std::ranges::all_of(frame.trace.contacts, &ColliderId::isSide, &Contact::collider);
    const Box action = closeUpBox(frame);
    const int ball = frame.trace.faults.empty() ? 0 : frame.trace.faults.front().ball;
    // The whole step, with room around it for the arrows and labels.
    const double reach = std::max(2.5 * std::max(action.half.x, action.half.y),
                                  1.8 * length(frame.scene.state.balls[ball].velocity) /
                                      frame.scene.parameters.tickRate);
    const Vec2 court = frame.scene.parameters.court.box().half;
    const double zoom = std::min(std::min(court.x, court.y) / reach, 4.0);
    if (hasEvent && zoom > 1.4 && !overlayNeedsWholeCourt()) {
        lookAt(action.center, zoom);
        framed_ = true;
    } else {
        fitCourt();
    }
}

std::optional<Handle> CourtView::handleUnder(QPointF pointer) const {
    const std::optional<Handle> handle =
        handleAt(session_.scene(), camera(), pointer, view_.selectedObstacle());
    return handle && mayDrag(*handle) ? handle : std::nullopt;
}

// A lesson may let an obstacle be turned or sized that it does not let move.
void CourtView::select(const std::optional<Handle>& pressed) {
    using Part = Handle::Kind;
    const auto allows = [&](Part kind) { return mayDrag({kind, pressed->index}); };
    const bool isObstacle =
        pressed && pressed->scope() == Scope::Obstacle &&
        std::ranges::any_of(std::array{Part::Obstacle, Part::Size, Part::Radius, Part::Angle},
                            allows);
    view_.selectObstacle(isObstacle ? pressed->index : nobody);
    if (pressed && pressed->scope() == Scope::Ball) {
        view_.selectBall(pressed->index);
    }
}

void CourtView::paintSelection(QPainter& painter) const {
    Canvas canvas(painter, camera(), false);
    for (const PlacedLabel& label : lastPainted().labels) {
        canvas.keepClear(boxBetween(canvas.camera().toCourt(label.rect.topLeft()),
                                    canvas.camera().toCourt(label.rect.bottomRight())));
    }
    paintSelectedObstacle(canvas, session_.scene(), view_.selectedObstacle(),
                          [this](const Handle& handle) { return mayDrag(handle); });
    canvas.drawLabels();
}

void CourtView::zoomAbout(QPointF point, double factor) {
    const Vec2 fixed = camera().toCourt(point);
    zoom_ = std::clamp(zoom_ * factor, 1.0, maxZoom);
    zoom_ = zoom_ < 1.01 ? 1 : zoom_;
    centerOn(camera().center + fixed - camera().toCourt(point));
}

void CourtView::centerOn(Vec2 place) {
    framed_ = false;
    const Box court = session_.scene().parameters.court.box();
    pan_ = zoom_ == 1 ? Vec2{} : closestPoint(court, place) - court.center;
    update();
}

Picture CourtView::picture() const {
    const Frame& frame = session_.frame();
    Picture shown = pictureOf(
        {frame, timeToPicture(frame, session_.playback().timeInTick()), !session_.playing()});
    shown.showsNilScore = frame.scene.parameters.paddleCount() > 1;
    shown.ghostPaths = session_.oldFuture();
    shown.ghostName = tr("old future");
    return shown;
}

void CourtView::paintEvent(QPaintEvent* event) {
    PictureView::paintEvent(event);
    paintFocus(this);
    if (!session_.playing() && view_.selectedObstacle() != nobody) {
        QPainter painter(this);
        paintSelection(painter);
    }
    if (!session_.playing() && view_.isolatedStep() == nobody && underMouse() && pointerMoved_) {
        QPainter painter(this);
        for (int ball = 0; ball < session_.scene().parameters.ballCount(); ++ball) {
            if (mayDrag({Handle::Kind::Velocity, ball})) {
                paintVelocityHandle(painter, session_.scene().state.balls[ball], camera());
            }
        }
    }
}

void CourtView::wheelEvent(QWheelEvent* event) {
    zoomAbout(event->position(), std::pow(1.25, event->angleDelta().y() / 120.0));
}

void CourtView::mousePressEvent(QMouseEvent* event) {
    const bool left = event->button() == Qt::LeftButton;
    if (left && session_.playing()) {
        steering_->pointAt(camera().toCourt(event->position()), true);
        return;
    }
    dragged_ = left ? handleUnder(event->position()) : std::nullopt;
    if (left) {
        select(handleAt(session_.scene(), camera(), event->position(), view_.selectedObstacle()));
    }
    if (dragged_) {
        session_.beginDrag();
    } else {
        panGrip_ = camera().toCourt(event->position());
    }
}

void CourtView::mouseMoveEvent(QMouseEvent* event) {
    if (!std::exchange(pointerMoved_, true) && !session_.playing()) {
        update();
    }
    const Scene& scene = session_.scene();
    if (dragged_) {
        // Undo can take away the very thing that is being dragged.
        if (dragged_->index < countOf(scene.parameters, dragged_->scope())) {
            session_.edit({dragTo(scene, camera(), *dragged_, event->position())}, tr("Drag"));
        }
    } else if (panGrip_) {
        centerOn(camera().center + *panGrip_ - camera().toCourt(event->position()));
    } else if (session_.playing()) {
        steering_->pointAt(camera().toCourt(event->position()), false);
    } else {
        setCursor(handleUnder(event->position()) ? Qt::OpenHandCursor : Qt::ArrowCursor);
        PictureView::mouseMoveEvent(event);
    }
}

void CourtView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    session_.endDrag();
    dragged_.reset();
    panGrip_.reset();
}

void CourtView::leaveEvent(QEvent* event) {
    PictureView::leaveEvent(event);
    update();
}

} // namespace ponglab
