// Something to paint, and the file formats that it can go into.
#pragma once

#include <QImage>
#include <QStringList>

#include <functional>

namespace ponglab {

struct Figure {
    QSize size;
    std::function<void(QPainter&)> paint; // it covers the whole size
};

inline QStringList figureSuffixes() {
    return {"png", "svg", "pdf"};
}

// Paints within a place and no further. For SVG, which has no clipping, it goes through an image.
void paintClipped(QPainter& painter, const QRectF& place,
                  const std::function<void(QPainter&)>& paint);

// For an image of flat cells. In a PDF or an SVG it is enlarged to a printer's resolution.
void paintSharp(QPainter& painter, const QRectF& place, const QImage& image);

QImage imageOf(const Figure& figure);
QByteArray encodeFigure(const Figure& figure, const QString& suffix);

} // namespace ponglab
