// A Qt window as a canvas on the page, and the image that Qt paints it in.
#pragma once

#include <QImage>
#include <qpa/qplatformbackingstore.h>
#include <qpa/qplatformwindow.h>

namespace ponglab {

class PageWindow : public QPlatformWindow {
public:
    explicit PageWindow(QWindow* window);
    ~PageWindow() override;

    // Null if it has gone.
    static PageWindow* withId(int id);
    static void followScreen();
    // Gives the keys to the front window, or to none while the page is not in use.
    static void setPageActive(bool active);

    WId winId() const override { return id_; }
    qreal devicePixelRatio() const override;
    void setGeometry(const QRect& wanted) override;
    void setVisible(bool visible) override;
    void setWindowState(Qt::WindowStates state) override;
    void setWindowFlags(Qt::WindowFlags /*flags*/) override { describe(); }
    void setWindowTitle(const QString& /*title*/) override { describe(); }
    void propagateSizeHints() override {}
    void raise() override;
    void lower() override {}
    void requestActivateWindow() override { raise(); }
    bool setKeyboardGrabEnabled(bool /*grab*/) override { return true; }
    bool setMouseGrabEnabled(bool /*grab*/) override { return true; }

private:
    bool hasTitleBar() const;
    void describe() const;
    static void activateFrontSoon();

    int id_;
    bool visible_ = false;
    Qt::WindowStates state_;
};

class PageBackingStore : public QPlatformBackingStore {
public:
    using QPlatformBackingStore::QPlatformBackingStore;

    QPaintDevice* paintDevice() override { return &image_; }
    void resize(const QSize& size, const QRegion& staticContents) override;
    void beginPaint(const QRegion& region) override;
    void flush(QWindow* window, const QRegion& region, const QPoint& offset) override;

private:
    QSize size_;
    QImage image_;
};

} // namespace ponglab
