// The page's viewport, as Qt's one screen.
#pragma once

#include <qpa/qplatformcursor.h>
#include <qpa/qplatformscreen.h>

#include <memory>

namespace ponglab {

class PageScreen : public QPlatformScreen {
public:
    PageScreen();

    QRect geometry() const override { return geometry_; }
    qreal devicePixelRatio() const override { return ratio_; }
    int depth() const override { return 32; }
    QImage::Format format() const override { return QImage::Format_RGB32; }
    QDpi logicalDpi() const override { return logicalBaseDpi(); }
    QPlatformCursor* cursor() const override { return cursor_.get(); }

private:
    void measure();

    QRect geometry_;
    qreal ratio_ = 1;
    std::unique_ptr<QPlatformCursor> cursor_;
};

} // namespace ponglab
