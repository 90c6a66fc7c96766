#include "widgets/experiments/round_robin_chart.h"

namespace ponglab {
namespace {

constexpr double leastLineHeight = 11;

double namesWidth(const RoundRobin& robin) {
    return robin.scripts.empty() ? 120 : 200;
}

// In a class, a row tells the rank, the name and the share of all matches, and a column the rank.
void writeRank(QPainter& painter, const RoundRobin& robin, const QRectF& own, int one) {
    const QFont font = uiFont(std::clamp(own.height() - 2, 9.0, 12.0));
    const QString rank = QString::number(one + 1);
    const QRectF row(10, own.center().y() - 8, namesWidth(robin) - 18, 16);
    const QColor color = robin.errors[one].empty() ? colors::text : colors::fault;
    writeIn(painter, row, Qt::AlignVCenter,
            QFontMetricsF(font).elidedText(rank + ". " + nameOfEntrant(robin, one), Qt::ElideRight,
                                           row.width() - 38),
            color, font);
    writeIn(painter, row, Qt::AlignVCenter | Qt::AlignRight, percent(robin.shareWon(one), 0), color,
            font);
    writeIn(painter, {own.center().x() - 15, 66, 30, 16}, Qt::AlignCenter, rank, colors::text,
            font);
}

void paintCell(QPainter& painter, const RoundRobin& robin, QRectF place, QPoint cell, bool chosen) {
    const double share = robin.shareWon(cell.y(), cell.x()).rate;
    const Standing& standing = robin.table[cell.y()][cell.x()];
    const double gap = std::min(place.height() / 12, 2.0);
    const bool hasRoom = place.height() >= 44 && place.width() >= 52;
    place.adjust(gap, gap, -gap, -gap);
    painter.setBrush(blend(colors::raised, share > 0.5 ? colors::ai : colors::fault,
                           (hasRoom ? 0.6 : 1.4) * std::abs(share - 0.5)));
    painter.setPen(chosen ? QPen(colors::accent, 2) : QPen(Qt::NoPen));
    painter.drawRoundedRect(place, 2 * gap, 2 * gap);
    if (hasRoom) {
        writeIn(painter, place.adjusted(0, 0, 0, -16), Qt::AlignCenter, percent(share, 0),
                colors::text, uiFont(16, QFont::Bold));
        writeIn(painter, place.adjusted(0, 22, 0, 0), Qt::AlignCenter,
                QString("%1–%2–%3").arg(standing.won).arg(standing.drawn).arg(standing.lost),
                colors::text, uiFont(11));
    } else if (share > 0.5) { // so that color is not the only sign
        painter.setBrush(colors::text);
        painter.setPen(Qt::NoPen);
        painter.drawEllipse(place.center(), place.height() / 7, place.height() / 7);
    }
}

} // namespace

QString nameOfEntrant(const RoundRobin& robin, int entrant) {
    return robin.scripts.empty() ? tq(robin.entrants[entrant]->label)
                                 : qs(robin.scripts[entrant]->name).chopped(4);
}

QRectF cellOfTable(const RoundRobin& robin, QSizeF size, QPoint cell) {
    const auto count = static_cast<double>(robin.entrants.size());
    const QSizeF each((size.width() - namesWidth(robin) - 14) / count,
                      (size.height() - 100) / count);
    return {QPointF(namesWidth(robin) + cell.x() * each.width(), 86 + cell.y() * each.height()),
            each};
}

void paintTable(QPainter& painter, QSizeF size, const RoundRobin& robin,
                std::optional<QPoint> cell) {
    const QSizeF each = cellOfTable(robin, size, {}).size();
    writeHeading(
        painter, {14, 4, size.width() - 28, 22},
        QObject::tr("Matches that each row won against each column, of %1").arg(robin.matches));
    writeIn(painter, {14, 26, size.width() - 28, 16}, 0,
            each.height() >= 44 && each.width() >= 52
                ? QObject::tr("A draw counts half. Below each share: won – drawn – lost.")
                : QObject::tr("A draw counts half. A dot marks more won than lost."),
            colors::quiet);
    const int named =
        qCeil(leastLineHeight / std::max(std::min(each.height(), each.width() * 0.7), 0.1));
    for (int one = 0; one < std::ssize(robin.entrants); ++one) {
        const QRectF own = cellOfTable(robin, size, {one, one});
        if (robin.scripts.empty()) {
            const QString name = nameOfEntrant(robin, one);
            writeIn(painter, {10, own.top(), 102, own.height()},
                    Qt::AlignVCenter | Qt::AlignRight | Qt::TextWordWrap, name);
            writeIn(painter, {own.left(), 46, own.width(), 36},
                    Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap, name);
        } else if (one % named == 0) {
            writeRank(painter, robin, own, one);
        }
        for (int other = 0; other < std::ssize(robin.entrants); ++other) {
            if (const QPoint at(other, one); one != other) {
                paintCell(painter, robin, cellOfTable(robin, size, at), at, cell == at);
            }
        }
    }
}

} // namespace ponglab
