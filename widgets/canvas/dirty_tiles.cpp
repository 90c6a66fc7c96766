#include "widgets/canvas/dirty_tiles.h"

#include <algorithm>
#include <cmath>

namespace ponglab {
namespace {

constexpr int tileSize = 32;
constexpr double antialiasing = 2;

} // namespace

DirtyTiles::DirtyTiles(QSize size)
    : size_(size), columns_(size.width() / tileSize + 1), rows_(size.height() / tileSize + 1),
      dirty_(static_cast<std::size_t>(columns_) * rows_) {}

void DirtyTiles::mark(const QRectF& rect, double margin) {
    const double reach = margin + antialiasing;
    const QRectF inked =
        rect.normalized().adjusted(-reach, -reach, reach, reach).intersected({{}, size_});
    if (!inked.isValid()) {
        return;
    }
    const auto tileAt = [](double place) { return static_cast<int>(place) / tileSize; };
    for (int row = tileAt(inked.top()); row <= tileAt(inked.bottom()); ++row) {
        for (int column = tileAt(inked.left()); column <= tileAt(inked.right()); ++column) {
            dirty_[row * columns_ + column] = 1;
        }
    }
}

// Piece by piece, since the box around a long diagonal is most of the picture.
void DirtyTiles::mark(const QLineF& line, double margin) {
    const int pieces = 1 + static_cast<int>(std::fmin(line.length() / tileSize, columns_ + rows_));
    for (int piece = 0; piece < pieces; ++piece) {
        mark(QRectF(line.pointAt(static_cast<double>(piece) / pieces),
                    line.pointAt(static_cast<double>(piece + 1) / pieces)),
             margin);
    }
}

QRegion DirtyTiles::region() const {
    QRegion region;
    for (int row = 0; row < rows_; ++row) {
        int runLength = 0;
        for (int column = 0; column <= columns_; ++column) {
            if (column < columns_ && dirty_[row * columns_ + column] != 0) {
                ++runLength;
            } else if (runLength > 0) {
                region += QRect((column - runLength) * tileSize, row * tileSize,
                                runLength * tileSize, tileSize);
                runLength = 0;
            }
        }
    }
    return region & QRect({}, size_);
}

} // namespace ponglab
