#include "widgets/export/figure.h"

#include "widgets/export/outlined_text.h"

#include <QBuffer>
#include <QPaintEngine>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace ponglab {
namespace {

constexpr int dotsPerInch = 96; // at which a px of type is a px of the figure

void paintOn(QPaintDevice& device, const Figure& figure) {
    QPainter painter(&device);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    figure.paint(painter);
}

} // namespace

void paintClipped(QPainter& painter, const QRectF& place,
                  const std::function<void(QPainter&)>& paint) {
    if (painter.paintEngine()->type() != QPaintEngine::SVG) {
        painter.save();
        painter.setClipRect(place);
        paint(painter);
        painter.restore();
        return;
    }
    const double sharpness = 2 * painter.transform().m11();
    QImage image((place.size() * sharpness).toSize(), QImage::Format_RGB32);
    QPainter inside(&image);
    inside.scale(sharpness, sharpness);
    inside.translate(-place.topLeft());
    paint(inside);
    inside.end();
    painter.drawImage(place, image);
}

void paintSharp(QPainter& painter, const QRectF& place, const QImage& image) {
    constexpr double printResolution = 300.0 / dotsPerInch;
    const bool onPaper = painter.paintEngine()->type() != QPaintEngine::Raster;
    const double wanted = printResolution * painter.transform().m11() * place.width();
    const int times = onPaper ? static_cast<int>(std::ceil(wanted / image.width())) : 1;
    painter.drawImage(place, image.scaled(image.size() * std::clamp(times, 1, 8)));
}

QImage imageOf(const Figure& figure) {
    QImage image(figure.size, QImage::Format_RGB32);
    paintOn(image, figure);
    return image;
}

QByteArray encodeFigure(const Figure& figure, const QString& suffix) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (suffix == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(dotsPerInch);
        svg.setSize(figure.size);
        svg.setViewBox(QRect({}, figure.size));
        svg.setTitle("Pong Lab");
        // Outlines cannot be searched or read aloud, so the words are its description too.
        svg.setDescription("WORDS");
        const QString words = paintWithOutlinedText(svg, figure);
        return QByteArray(buffer.data()).replace("WORDS", words.toHtmlEscaped().toUtf8());
    }
    if (suffix == "pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(dotsPerInch);
        pdf.setPageSize(QPageSize(QSizeF(figure.size) / dotsPerInch, QPageSize::Inch, {},
                                  QPageSize::ExactMatch));
        pdf.setPageMargins({});
        pdf.setCreator("Pong Lab");
        paintOn(pdf, figure);
    } else {
        imageOf(figure).save(&buffer, "PNG");
    }
    return buffer.data();
}

} // namespace ponglab
