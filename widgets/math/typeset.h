// Sets a line of math as positioned pieces of text and rules: italic symbols, subscripts,
// stacked fractions and roots.
#pragma once

#include "core/explain/math.h"

#include <QColor>
#include <QFont>
#include <QLineF>
#include <QRectF>

class QPainter;

namespace ponglab {

// Coordinates count from the left end of the baseline.
struct MathLayout {
    struct Piece {
        QString text;
        QFont font;
        QColor color;
        QPointF origin;
        QRectF bounds;
        int term = nobody;
    };

    std::vector<Piece> pieces;
    QList<QLineF> rules;
    double width = 0;
    double ascent = 0;
    double descent = 0;

    void add(const MathLayout& other, QPointF offset);
    void append(const MathLayout& other) { add(other, {width, 0}); }
    void paint(QPainter& painter, int litTerm) const;
    int termAt(QPointF point) const;
};

MathLayout typesetText(const QString& text, const QFont& font, QColor color, int term = nobody);

// On one line, however long.
MathLayout typesetRow(const Math& math, const Step& step, double size);

// In parts, between which a line may break. A fraction shrinks to fit the width if it must.
std::vector<MathLayout> typesetMath(const Math& math, const Step& step, double width);

// Adds the parts below all that is on the page, breaking lines to fit. The page's origin is its top
// left.
void flowOnto(MathLayout& page, const std::vector<MathLayout>& parts, double width, double indent,
              double gap = 0);
void flowWords(MathLayout& page, const QString& text, const QFont& font, QColor color,
               double width);

} // namespace ponglab
