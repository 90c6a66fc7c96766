#include "widgets/court/close_up.h"

#include "core/explain/numbers.h"
#include "widgets/session/session.h"

#include <QPainter>
#include <QWheelEvent>

namespace ponglab {

CloseUp::CloseUp(Session& session, ViewState& view) : PictureView(session, view) {
    setMinimumSize(120, 90);
    setAccessibleName(tr("Close-up"));
    // A newly held contact waits for its turn, so as not to share a frame with the worked math.
    connect(&session, &Session::explainedChanged, this, [this] {
        stale_ = session_.playback().holdsContact();
        if (!stale_) {
            update();
        }
    });
    session.panels().add(this, [this] {
        if (std::exchange(stale_, false)) {
            update();
        }
    });
}

Camera CloseUp::camera() const {
    Camera framed = cameraShowing(closeUpBox(session_.playback().explainedFrame()), rect(), 0);
    framed.scale *= zoom_;
    return emphasized(framed);
}

Picture CloseUp::picture() const {
    Picture shown =
        pictureOf({.frame = session_.playback().explainedFrame(), .showsPastEvents = false});
    shown.closeUp = true;
    return shown;
}

void CloseUp::paintEvent(QPaintEvent* event) {
    PictureView::paintEvent(event);
    QPainter painter(this);
    painter.setFont(uiFont(11 * magnification()));
    const QString caption = tr(" tick %1 · ×%2 ")
                                .arg(session_.playback().explainedFrame().tick())
                                .arg(qs(showNumber(camera().scale, 2)));
    const QRect place = painter.boundingRect(rect().adjusted(3, 0, 0, -2),
                                             Qt::AlignLeft | Qt::AlignBottom, caption);
    painter.fillRect(place, faded(colors::court, 0.8));
    painter.setPen(colors::quiet);
    painter.drawText(place, 0, caption);
}

void CloseUp::wheelEvent(QWheelEvent* event) {
    zoom_ = std::clamp(zoom_ * std::pow(1.2, event->angleDelta().y() / 120.0), 0.25, 8.0);
    update();
}

} // namespace ponglab
