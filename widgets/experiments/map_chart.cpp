#include "widgets/experiments/map_chart.h"

#include "core/explain/numbers.h"
#include "widgets/court/picture.h"

namespace ponglab {
namespace {

constexpr int imageSide = 2 * fullMapSide;
constexpr double sideWidth = 200; // at least, for the legend and the preview

// A px of the cells' image, or of a swatch in the legend.
QRgb shadeOf(Verdict verdict, int x, int y,
             const std::array<QRgb, std::size_t{2} * verdictCount>& shades) {
    const std::array<bool, verdictCount> hatched{false,
                                                 false,
                                                 x % 6 < 2 && y % 6 < 2,
                                                 y % 6 == 0,
                                                 x % 6 == 0,
                                                 x % 6 == 0 || y % 6 == 0,
                                                 (x + y) % 8 < 2,
                                                 (x + 512 - y) % 8 < 2,
                                                 (x + y) % 8 < 2 || (x + 512 - y) % 8 < 2,
                                                 y % 8 < 4,
                                                 x % 8 < 4,
                                                 (x / 4 + y / 4) % 2 == 0};
    const int index = static_cast<int>(verdict);
    return shades[2 * index + (hatched[index] ? 1 : 0)];
}

auto themeShades() {
    const std::array inks{blend(colors::court, colors::markings, 0.6),
                          blend(colors::court, colors::ai, 0.45),
                          colors::normal,
                          colors::accent,
                          colors::fake,
                          colors::sweep,
                          colors::fault,
                          colors::future,
                          blend(colors::normal, colors::fault, 0.5),
                          blend(colors::fake, colors::text, 0.5),
                          blend(colors::accent, colors::text, 0.6),
                          colors::quiet};
    std::array<QRgb, std::size_t{2} * verdictCount> shades{};
    for (std::size_t index = 0; index < inks.size(); ++index) {
        shades[2 * index] = inks[index].rgb();
        shades[2 * index + 1] = blend(inks[index], colors::court, 0.3).rgb();
    }
    return shades;
}

template <typename VerdictAt>
QImage hatch(int side, VerdictAt verdictAt) {
    const auto shades = themeShades();
    QImage image(side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < side; ++x) {
            line[x] = shadeOf(verdictAt(x, y), x, y, shades);
        }
    }
    return image;
}

ChartAxis chartAxisOf(const MapAxis& span) {
    const double pad = span.axis->whole ? std::copysign(0.5, span.to - span.from) : 0;
    return {withUnit(span.axis->label, span.axis->unit), span.from - pad, span.to + pad,
            span.axis->whole};
}

QString valueOn(const ShotAxis& axis, const Shot& shot) {
    return QString("%1 %2 %3")
        .arg(tq(axis.label), qs(showNumber(shot.*axis.field)), qs(axis.unit))
        .trimmed();
}

// "Box overlap with a direction check, a snap"
QString techniqueOf(const MapPlan& plan) {
    const CollisionRules& rules = plan.shot.rules;
    QStringList patches;
    if (rules.patches.directionCheck) {
        patches << QObject::tr("a direction check");
    }
    if (rules.patches.snap) {
        patches << QObject::tr("a snap");
    }
    if (rules.patches.nudge > 0) {
        patches << QObject::tr("a nudge of %1 px").arg(qs(showNumber(rules.patches.nudge)));
    }
    return patches.isEmpty() || !rules.method->takesPatches
               ? tq(rules.method->label)
               : QObject::tr("%1 with %2").arg(tq(rules.method->label), patches.join(", "));
}

QString targetInWords(const Shot& shot) {
    const QString length = qs(showNumber(shot.length));
    switch (shot.target) {
    case ShotTarget::Paddle: break;
    case ShotTarget::Brick:
        return (shot.hits > 0 ? QObject::tr("a brick %1 px long") : QObject::tr("a box %1 px long"))
            .arg(length);
    case ShotTarget::Slanted:
        return QObject::tr("a box %1 px long, turned by %2°")
            .arg(length, qs(showNumber(shot.turn)));
    case ShotTarget::Bumper: return QObject::tr("a circle");
    case ShotTarget::Ball:
        return shot.massRatio == 1
                   ? QObject::tr("another ball")
                   : QObject::tr("a ball %1 times as heavy").arg(qs(showNumber(shot.massRatio)));
    }
    return QObject::tr("a paddle %1 px long").arg(length);
}

void paintLegend(QPainter& painter, QRectF line, const FailureMap& map) {
    const std::vector<Verdict> listed = map.listedVerdicts();
    line.setHeight(line.height() * commonVerdictCount / static_cast<double>(listed.size()));
    for (const Verdict verdict : listed) {
        const double share = map.shareOf(verdict);
        const QColor color = share > 0 ? colors::text : colors::quiet;
        paintSharp(painter, QRectF(line.left(), line.top() + 2, 17, 17),
                   hatch(18, [verdict](int, int) { return verdict; }));
        writeIn(painter, line.adjusted(25, 0, 0, 0), Qt::AlignVCenter, tq(nameOf(verdict).label),
                color, uiFont(13));
        writeIn(painter, line, Qt::AlignVCenter | Qt::AlignRight, share > 0 ? percent(share) : "–",
                color, uiFont(13));
        line.translate(0, line.height());
    }
}

void paintLimits(QPainter& painter, const Plot& plot, const FailureMap& map) {
    double top = plot.area.top() + 4;
    for (const auto [substeps, speed] : map.limits) {
        const double x = plot.at(speed, 0).x();
        const QString text =
            (map.limits.size() == 1 ? QObject::tr("limit: %1 px/s")
             : substeps == 1
                 ? QObject::tr("no substeps: %1 px/s")
                 : QObject::tr("%2 substeps: %1 px/s").replace("%2", QString::number(substeps)))
                .arg(qs(showNumber(speed, 3)));
        painter.setPen(QPen(colors::text, 1.5, Qt::DashLine));
        painter.drawLine(QPointF(x, top), QPointF(x, plot.area.bottom()));
        const double width = QFontMetricsF(uiFont(12)).horizontalAdvance(text) + 8;
        const QRectF plate(std::min(x, plot.area.right() - width), top, width, 18);
        painter.fillRect(plate, faded(colors::court, 0.85));
        writeIn(painter, plate, Qt::AlignCenter, text);
        top += 22;
    }
}

void paintPreview(QPainter& painter, const QRectF& place, const Shot& shot) {
    History history(scenarioOf(shot));
    const SavedView& view = history.scenario().view;
    history.extendTo(*view.tick);
    Frame frame;
    showTick(frame, history, *view.tick);
    const Path& path = frame.trace.balls[0].path;
    const Vec2 start = frame.scene.state.balls[0].position;
    const Box passage =
        grown(boxBetween(start, path.empty() ? start : path.back().position), 3 * shot.radius + 12);
    paintClipped(painter, place, [&](QPainter& inside) {
        paintPicture(inside, cameraShowing(passage, place, 0),
                     {.instant = {frame},
                      .overlays = {view.overlays->begin(), view.overlays->end()},
                      .closeUp = true});
    });
}

} // namespace

QRectF mapArea(QSizeF size) {
    const double side =
        std::max(std::min(size.width() - sideWidth - 100, size.height() - 110), 40.0);
    return {66, 60, side, side};
}

QImage imageOfCells(const FailureMap& map) {
    return hatch(imageSide, [&](int x, int y) {
        return map.at(x * map.side / imageSide, (imageSide - 1 - y) * map.side / imageSide);
    });
}

QString describeCell(const FailureMap& map, QPoint cell) {
    const Shot shot = map.shotAt(cell.x(), cell.y());
    return QString("%1, %2: %3")
        .arg(valueOn(*map.plan.x.axis, shot), valueOn(*map.plan.y.axis, shot),
             qs(nameOf(map.at(cell.x(), cell.y())).label));
}

void paintMap(QPainter& painter, QSizeF size, const FailureMap& map, const QImage& cells,
              std::optional<QPoint> cell) {
    const MapPlan& plan = map.plan;
    const QRectF area = mapArea(size);
    const CollisionRules& rules = plan.shot.rules;
    QStringList fixed;
    if (rules.method->reportsContacts && plan.shot.target == ShotTarget::Paddle) {
        fixed << QObject::tr("Bounce %1").arg(qs(rules.response->id));
    }
    if (plan.shot.shape == BallShape::Square) {
        fixed << QObject::tr("Square ball");
    }
    if (rules.restitution != 1) {
        fixed << QObject::tr("Restitution %1").arg(qs(showNumber(rules.restitution)));
    }
    for (const Slider& slider : rules.method->sliders) {
        fixed << qs(slider.name) + " " + qs(showNumber(valueOf(slider, rules.sliders)));
    }
    for (const ShotAxis& axis : shotAxes()) {
        if (&axis != plan.x.axis && &axis != plan.y.axis) {
            fixed << valueOn(axis, plan.shot);
        }
    }
    writeHeading(painter, {14, 4, size.width() - 28, 22},
                 QObject::tr("%1: %2 shots at %3")
                     .arg(techniqueOf(plan))
                     .arg(map.cells.size())
                     .arg(targetInWords(plan.shot)));
    writeIn(painter, {14, 26, size.width() - 28, 30}, Qt::TextWordWrap, fixed.join(" · "),
            colors::quiet, uiFont(11));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    paintSharp(painter, area, cells);
    const Plot plot{area, chartAxisOf(plan.x), chartAxisOf(plan.y)};
    paintAxes(painter, plot);
    paintLimits(painter, plot, map);

    const double left = area.right() + 22;
    const double width = std::min(size.width() - left - 12, 320.0);
    paintLegend(painter, {left, area.top(), std::min(width, 220.0), 22}, map);
    if (!cell) {
        return;
    }
    const QPointF spot(area.left() + (cell->x() + 0.5) / map.side * area.width(),
                       area.bottom() - (cell->y() + 0.5) / map.side * area.height());
    painter.setBrush(Qt::NoBrush);
    for (const auto& [color, thickness] : {std::pair{colors::court, 4.0}, {colors::text, 1.6}}) {
        painter.setPen(QPen(color, thickness));
        painter.drawEllipse(spot, 6, 6);
    }
    const QRectF preview(left, area.top() + 170, width,
                         std::clamp(size.height() - area.top() - 235, 40.0, width));
    paintPreview(painter, preview, map.shotAt(cell->x(), cell->y()));
    writeIn(painter, {left, preview.bottom() + 5, width, 50}, Qt::TextWordWrap,
            describeCell(map, *cell));
}

} // namespace ponglab
