// A widget that shows a picture of the session, and lights the term under the pointer.
#pragma once

#include "widgets/court/picture_buffer.h"

#include <QWidget>

namespace ponglab {

class Session;

class PictureView : public QWidget {
    Q_OBJECT

public:
    PictureView(Session& session, ViewState& view);

    virtual Camera camera() const = 0;
    virtual Picture picture() const = 0;
    const Session& session() const { return session_; }
    const Painted& lastPainted() const { return painted_; }

protected:
    // The view state's part of a picture.
    Picture pictureOf(const Instant& instant) const;

    // With lines and labels as large as the type is.
    static Camera emphasized(Camera camera);

    // Like update(), but it repaints only where the old picture and the new one have marks.
    void updateChangedParts();

    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

    Session& session_;
    ViewState& view_;

private:
    void pointAt(int overlay);
    void renderToBuffer();
    void repaintChangedParts();

    PictureBuffer buffer_;
    Painted painted_;
    int pointedOverlay_ = nobody;
    bool repaintQueued_ = false;
    bool bufferIsCurrent_ = false;
};

} // namespace ponglab
