#include "widgets/export/outlined_text.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

namespace ponglab {
namespace {

class OutliningEngine : public QPaintEngine {
public:
    explicit OutliningEngine(QPaintDevice& target) : QPaintEngine(AllFeatures), onward_(&target) {}

    QStringList words;

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return onward_.paintEngine()->type(); }

    void updateState(const QPaintEngineState& /*state*/) override {
        onward_.setPen(painter()->pen());
        onward_.setBrush(painter()->brush());
        onward_.setTransform(painter()->transform());
        onward_.setOpacity(painter()->opacity());
    }
    void drawTextItem(const QPointF& place, const QTextItem& item) override {
        words << item.text();
        QPaintEngine::drawTextItem(place, item); // which draws the glyphs as a path
    }
    void drawPath(const QPainterPath& path) override { onward_.drawPath(path); }
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        mode == PolylineMode ? onward_.drawPolyline(points, count)
                             : onward_.drawPolygon(points, count);
    }
    void drawPixmap(const QRectF& place, const QPixmap& pixmap, const QRectF& part) override {
        onward_.drawPixmap(place, pixmap, part);
    }

private:
    QPainter onward_;
};

class OutliningDevice : public QPaintDevice {
public:
    OutliningDevice(QPaintDevice& target, QSize size)
        : likeness_(size, QImage::Format_Mono), engine_(target) {}

    OutliningEngine* paintEngine() const override { return &engine_; }

protected:
    int metric(PaintDeviceMetric which) const override {
        switch (which) {
        case PdmWidth: return likeness_.width();
        case PdmHeight: return likeness_.height();
        case PdmDepth: return 32;
        case PdmDevicePixelRatio: return 1;
        case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
        default: return likeness_.logicalDpiX();
        }
    }

private:
    QImage likeness_; // text is laid out as it would be on this
    mutable OutliningEngine engine_;
};

} // namespace

QString paintWithOutlinedText(QPaintDevice& device, const Figure& figure) {
    OutliningDevice outlining(device, figure.size);
    QPainter painter(&outlining);
    figure.paint(painter);
    return outlining.paintEngine()->words.join(' ').simplified();
}

} // namespace ponglab
