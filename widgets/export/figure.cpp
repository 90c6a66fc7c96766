#include "widgets/export/figure.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace ponglab {
namespace {

constexpr int dotsPerInch = 96; // at which a px of type is a px of the figure

void paintOn(QPaintDevice& device, const Figure& figure) {
    QPainter painter(&device);
    figure.paint(painter);
}

} // namespace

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
        paintOn(svg, figure);
    } else if (suffix == "pdf") {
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
