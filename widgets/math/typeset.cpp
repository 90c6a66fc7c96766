#include "widgets/math/typeset.h"

#include "widgets/look/theme.h"

#include <QPainter>

namespace ponglab {
namespace {

constexpr double mathSize = 13;

MathLayout typesetFraction(const MathNode& node, const Step& step, double size) {
    const MathLayout upper = typesetRow(node.upper, step, size);
    const MathLayout lower = typesetRow(node.lower, step, size);
    const double width = std::max(upper.width, lower.width) + 6;
    const double bar = -0.32 * size; // level with a minus sign
    MathLayout fraction;
    fraction.add(upper, {(width - upper.width) / 2, bar - upper.descent - 1});
    fraction.add(lower, {(width - lower.width) / 2, bar + lower.ascent + 1});
    fraction.rules << QLineF(1, bar, width - 1, bar);
    fraction.width = width;
    return fraction;
}

MathLayout typesetRoot(const MathNode& node, const Step& step, double size) {
    const MathLayout inner = typesetRow(node.upper, step, size);
    const double sign = 0.7 * size;
    const double top = -inner.ascent;
    MathLayout root;
    root.add(inner, {sign + 1, 0});
    root.rules << QLineF(0, -0.3 * size, 0.2 * sign, -0.4 * size)
               << QLineF(0.2 * sign, -0.4 * size, 0.5 * sign, 1) << QLineF(0.5 * sign, 1, sign, top)
               << QLineF(sign, top, root.width + 1, top);
    root.width += 2;
    root.ascent += 1;
    return root;
}

MathLayout typesetNode(const MathNode& node, const Step& step, double size) {
    using enum MathNode::Kind;
    if (node.kind == Fraction || node.kind == Root) {
        return node.kind == Fraction ? typesetFraction(node, step, size)
                                     : typesetRoot(node, step, size);
    }
    const QColor color =
        node.term == nobody ? colors::text : colorOf(step.terms[node.term].quantity);
    QFont font = uiFont(size);
    font.setItalic(node.kind == Symbol);
    MathLayout set = typesetText(qs(node.text), font, color, node.term);
    if (!node.subscript.empty()) {
        set.add(typesetText(qs(node.subscript), uiFont(0.76 * size), color, node.term),
                {set.width, 0.24 * size});
    }
    return set;
}

} // namespace

MathLayout typesetRow(const Math& math, const Step& step, double size) {
    MathLayout row;
    for (const MathNode& node : math) {
        row.append(typesetNode(node, step, size));
    }
    return row;
}

void MathLayout::add(const MathLayout& other, QPointF offset) {
    for (Piece piece : other.pieces) {
        piece.origin += offset;
        piece.bounds.translate(offset);
        pieces.push_back(std::move(piece));
    }
    for (const QLineF& rule : other.rules) {
        rules << rule.translated(offset);
    }
    width = std::max(width, offset.x() + other.width);
    ascent = std::max(ascent, other.ascent - offset.y());
    descent = std::max(descent, other.descent + offset.y());
}

void MathLayout::paint(QPainter& painter, int litTerm) const {
    for (const Piece& piece : pieces) {
        if (piece.term != nobody && piece.term == litTerm) {
            painter.fillRect(piece.bounds.adjusted(-1, 0, 1, 0), faded(piece.color, 0.3));
        }
        painter.setFont(piece.font);
        painter.setPen(piece.color);
        painter.drawText(piece.origin, piece.text);
    }
    painter.setPen(QPen(colors::text, 1));
    painter.drawLines(rules);
}

int MathLayout::termAt(QPointF point) const {
    const auto found = std::ranges::find_if(pieces, [&](const Piece& piece) {
        return piece.term != nobody && piece.bounds.adjusted(-2, 0, 2, 0).contains(point);
    });
    return found == pieces.end() ? nobody : found->term;
}

MathLayout typesetText(const QString& text, const QFont& font, QColor color, int term) {
    const QFontMetricsF metrics(font);
    const double width = metrics.horizontalAdvance(text);
    const QRectF bounds(0, -metrics.ascent(), width, metrics.height());
    return {
        {{text, font, color, {}, bounds, term}}, {}, width, metrics.ascent(), metrics.descent()};
}

std::vector<MathLayout> typesetMath(const Math& math, const Step& step, double width) {
    std::vector<MathLayout> parts;
    for (const MathNode& node : math) {
        MathLayout set = typesetNode(node, step, mathSize);
        for (int size = 12; set.width > width && size >= 7; --size) {
            set = typesetNode(node, step, size);
        }
        // A line breaks only before an operator that has a space in front.
        if (parts.empty() || node.text.starts_with(' ') || parts.back().width + set.width > width) {
            parts.emplace_back();
        }
        parts.back().append(set);
    }
    return parts;
}

void flowWords(MathLayout& page, const QString& text, const QFont& font, QColor color,
               double width) {
    std::vector<MathLayout> words;
    for (const QString& word : text.split(' ')) {
        words.push_back(typesetText(word, font, color));
    }
    flowOnto(page, words, width, 0,
             (font.styleHint() == QFont::Monospace ? 0.6 : 0.29) * font.pixelSize());
}

void flowOnto(MathLayout& page, const std::vector<MathLayout>& parts, double width, double indent,
              double gap) {
    MathLayout line;
    const auto finishLine = [&] {
        page.add(line, {indent, page.descent + line.ascent + 1});
        line = {};
    };
    for (const MathLayout& part : parts) {
        if (line.width > 0 && indent + line.width + gap + part.width > width) {
            finishLine();
        }
        line.add(part, {line.width > 0 ? line.width + gap : 0, 0});
    }
    finishLine();
}

} // namespace ponglab
