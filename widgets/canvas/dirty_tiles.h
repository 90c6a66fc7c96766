// The parts of a picture that were drawn on, to the nearest tile. All is in screen px.
#pragma once

#include <QLineF>
#include <QRectF>
#include <QRegion>

#include <cstdint>
#include <vector>

namespace ponglab {

class DirtyTiles {
public:
    explicit DirtyTiles(QSize size);

    // `margin` is how far the ink reaches beyond the shape. Antialiasing is allowed for.
    void mark(const QRectF& rect, double margin = 0);
    void mark(const QLineF& line, double margin);

    QRegion region() const;

private:
    QSize size_;
    int columns_;
    int rows_;
    std::vector<std::uint8_t> dirty_; // row by row
};

} // namespace ponglab
