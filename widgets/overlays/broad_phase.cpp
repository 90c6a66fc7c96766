#include "core/timeline/surroundings.h"
#include "widgets/overlays/empty_reasons.h"
#include "widgets/overlays/lane.h"

#include <QLocale>
#include <QObject>

#include <bitset>

namespace ponglab {
namespace {

// The part of the court that these cells cover. The last column or row takes in all beyond it.
Box courtUnder(Cells cells, const Parameters& parameters) {
    const auto line = [&](int index, Axis axis) {
        const double end = parameters.court.size[axis];
        return index == maxGridLines ? end : std::min(index * parameters.obstacles.cellSize(), end);
    };
    return boxBetween({line(cells.left, Axis::X), line(cells.top, Axis::Y)},
                      {line(cells.right + 1, Axis::X), line(cells.bottom + 1, Axis::Y)});
}

void paintCellBorders(Canvas& canvas, const Parameters& parameters, QColor color) {
    const Vec2 size = parameters.court.size;
    const double cell = parameters.obstacles.cellSize();
    for (const Axis axis : {Axis::X, Axis::Y}) {
        for (int line = 1; line < maxGridLines && line * cell < size[axis]; ++line) {
            canvas.fill(
                {{(size / 2).with(axis, line * cell), (size / 2).with(axis, canvas.onScreen(0.5))}},
                color);
        }
    }
}

// Each cell once, however many searches took it in, and a run of cells at a time.
void paintSearchedCells(Canvas& canvas, const Instant& instant, QColor color) {
    const Parameters& parameters = instant.parameters();
    std::vector<std::bitset<maxGridLines + 1>> rows;
    for (const BallTrace& ball : instant.frame.trace.balls) {
        for (const Box& searched : ball.searched) {
            const Cells cells = cellsOf(searched, parameters.obstacles.cellSize());
            rows.resize(std::max<std::size_t>(rows.size(), cells.bottom + 1));
            const auto columns = ~std::bitset<maxGridLines + 1>() >>
                                 (maxGridLines - (cells.right - cells.left)) << cells.left;
            for (int row = cells.top; row <= cells.bottom; ++row) {
                rows[row] |= columns;
            }
        }
    }
    for (int row = 0; row < std::ssize(rows); ++row) {
        int run = 0;
        for (int column = 0; column <= maxGridLines; ++column) {
            if (!rows[row][column] && run > 0) {
                canvas.fill({courtUnder({column - run, column - 1, row, row}, parameters)}, color);
            }
            run = rows[row][column] ? run + 1 : 0;
        }
    }
}

} // namespace

void paintBroadPhase(Canvas& canvas, const Instant& instant, const Ink& ink) {
    const Frame& frame = instant.frame;
    if (const auto empty = withoutGridSearch(frame); empty && !empty->passing) {
        return;
    }
    paintSearchedCells(canvas, instant, faded(ink.color, 0.2));
    if (!isMovingSwarm(instant)) { // its searched cells show the grid well enough
        paintCellBorders(canvas, instant.parameters(), faded(ink.color, 0.3));
    }
    for (const auto& [ball, other] : frame.trace.nearPairs) {
        canvas.line(instant.ball(ball), outlineAt(frame, other, instant.time).box.center,
                    inkForEachBall(canvas, instant, ink));
    }

    const QLocale grouping(QLocale::English); // as all numbers here have a decimal point
    const Box court = instant.parameters().court.box();
    const Box seen = canvas.camera().visible();
    canvas.label({closestPoint(court, {seen.low().x, seen.high().y}),
                  QObject::tr("%1 of %2 pairs tested")
                      .arg(grouping.toString(std::ssize(frame.trace.nearPairs)),
                           grouping.toString(possiblePairs(frame.scene))),
                  ink.color});
}

} // namespace ponglab
