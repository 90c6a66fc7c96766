// A magnified view that follows the contact. It has its own panel, so it hides none of the play.
#pragma once

#include "widgets/court/picture_view.h"

namespace ponglab {

class CloseUp : public PictureView {
    Q_OBJECT

public:
    CloseUp(Session& session, ViewState& view);

    Camera camera() const override;
    Picture picture() const override;
    QSize sizeHint() const override { return {230, 170}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    bool stale_ = false;
    double zoom_ = 1;
};

} // namespace ponglab
