#include "widgets/play/menu.h"

#include "widgets/look/icons.h"

#include <QPainter>

namespace ponglab {
namespace {

// In units of a window 720 high.
constexpr double cardWidth = 640;
constexpr double padding = 22;
constexpr double titleHeight = 62;
constexpr double lineHeight = 27;
constexpr double footerHeight = 34;
constexpr double valueWidth = 170;

double heightOf(const MenuItem& item) {
    return item.description.isEmpty() ? 40 : 56;
}

// A finger needs taller rows, unless there are so many that the card would have to shrink.
double marginOf(const Menu& menu, const MenuItem& item) {
    return menu.isForFingers && menu.items.size() <= 11 ? (64 - heightOf(item)) / 2 : 0;
}

// A row's place on the card. One past the last row is where the footer goes.
QRectF rowOnCard(const Menu& menu, int item) {
    double top = padding + titleHeight + lineHeight * static_cast<double>(menu.lines.size()) +
                 (menu.lines.isEmpty() ? 0 : 12);
    const auto heightAt = [&](int row) {
        return heightOf(menu.items[row]) + 2 * marginOf(menu, menu.items[row]);
    };
    for (int above = 0; above < item; ++above) {
        top += heightAt(above);
    }
    return {padding, top, cardWidth - 2 * padding,
            item < std::ssize(menu.items) ? heightAt(item) : footerHeight};
}

QRectF cardOf(const Menu& menu) {
    return {0, 0, cardWidth,
            rowOnCard(menu, static_cast<int>(menu.items.size())).bottom() + padding / 2};
}

QTransform cardToWindow(QSizeF room, const Menu& menu) {
    const QRectF card = cardOf(menu);
    const double usualHeight = menu.isForFingers ? 540 : 720;
    const double scale =
        std::min(room.height() / std::max(usualHeight / typeSize().text, card.height() + 20),
                 room.width() / (cardWidth + 20));
    return QTransform::fromTranslate(room.width() / 2, room.height() / 2)
        .scale(scale, scale)
        .translate(-card.width() / 2, -card.height() / 2);
}

void write(QPainter& painter, const QRectF& place, int alignment, const QString& text,
           const QFont& font, QColor color) {
    painter.setFont(font);
    painter.setPen(color);
    painter.drawText(place, alignment | Qt::AlignVCenter,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, place.width()));
}

void paintRow(QPainter& painter, const QRectF& row, const MenuItem& item, bool selected) {
    if (selected) {
        painter.setPen(QPen(colors::accent, 1.5));
        painter.setBrush(faded(colors::accent, 0.16));
        painter.drawRoundedRect(row.adjusted(0, 1, 0, -1), 8, 8);
    }
    const QRectF line(row.left() + 14, row.center().y() - (item.description.isEmpty() ? 14 : 24),
                      row.width() - 28, 28);
    write(painter, line, Qt::AlignLeft, item.label,
          uiFont(20, selected ? QFont::Bold : QFont::Normal),
          item.isOpen() ? colors::text : colors::quiet);
    write(painter, line.translated(0, 22), Qt::AlignLeft, item.description, uiFont(13.4),
          colors::quiet);
    if (!item.adjust) {
        write(painter, line, Qt::AlignRight, item.value, uiFont(16),
              item.isOpen() ? colors::normal : colors::quiet);
        return;
    }
    const QRectF value(line.right() - valueWidth, line.top(), valueWidth, line.height());
    write(painter, value, Qt::AlignHCenter, item.value, uiFont(18),
          item.swatch.isValid() ? item.swatch : colors::accent);
    paintGlyph(painter, Glyph::Left, {value.left(), value.top() + 4, 20, 20}, colors::quiet);
    paintGlyph(painter, Glyph::Right, {value.right() - 20, value.top() + 4, 20, 20}, colors::quiet);
}

} // namespace

void paintMenu(QPainter& painter, QSizeF room, const Menu& menu, int selected) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(cardToWindow(room, menu), true);
    painter.setPen(colors::outline);
    painter.setBrush(
        faded(colors::window, 0.86)); // the rally shows through, the center line hardly
    painter.drawRoundedRect(cardOf(menu), 16, 16);

    QRectF line(padding, padding, cardWidth - 2 * padding, titleHeight - 8);
    write(painter, line, Qt::AlignHCenter, menu.title, uiFont(40, QFont::Bold), colors::text);
    line = {padding, padding + titleHeight, line.width(), lineHeight};
    for (const QString& text : menu.lines) {
        write(painter, line, Qt::AlignHCenter, text, uiFont(17), colors::quiet);
        line.translate(0, lineHeight);
    }
    const int count = static_cast<int>(menu.items.size());
    for (int item = 0; item < count; ++item) {
        paintRow(painter, rowOnCard(menu, item), menu.items[item], item == selected);
    }
    write(painter, rowOnCard(menu, count).translated(0, 4), Qt::AlignHCenter, menu.footer,
          uiFont(13), colors::quiet);
    painter.restore();
}

QRectF menuRow(QSizeF room, const Menu& menu, int item) {
    return cardToWindow(room, menu).mapRect(rowOnCard(menu, item));
}

std::optional<MenuHit> menuHit(QSizeF room, const Menu& menu, QPointF point) {
    const QPointF onCard = cardToWindow(room, menu).inverted().map(point);
    for (int item = 0; item < std::ssize(menu.items); ++item) {
        if (const QRectF row = rowOnCard(menu, item); row.contains(onCard)) {
            const double fromLeftArrow = onCard.x() - (row.right() - 14 - valueWidth + 10);
            return MenuHit{item, std::abs(fromLeftArrow) < 30 ? -1 : 1};
        }
    }
    return std::nullopt;
}

} // namespace ponglab
