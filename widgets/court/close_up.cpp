#include "widgets/court/close_up.h"

#include "core/explain/numbers.h"
#include "widgets/session/session.h"

#include <QPainter>
#include <QWheelEvent>

namespace ponglab {

CloseUp::CloseUp(Session& session, ViewState& view) : PictureView(session, view) {
    setMinimumSize(120, 90);
    setAccessibleName(tr("Close-up"));
    connect(&session, &Session::explainedChanged, this, qOverload<>(&QWidget::update));
}

Camera CloseUp::camera() const {
    Camera framed = cameraShowing(closeUpBox(session_.explainedFrame()), rect(), 0);
    framed.scale *= zoom_;
    framed.emphasis = std::sqrt(magnification());
    return framed;
}

Picture CloseUp::picture() const {
    Picture shown = pictureOf({.frame = session_.explainedFrame(), .lingers = false});
    shown.closeUp = true;
    return shown;
}

void CloseUp::paintEvent(QPaintEvent* event) {
    PictureView::paintEvent(event);
    QPainter painter(this);
    painter.setFont(uiFont(11));
    const QString caption = tr(" tick %1 · ×%2 ")
                                .arg(session_.explainedFrame().tick())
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
