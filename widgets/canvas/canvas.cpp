#include "widgets/canvas/canvas.h"

#include "widgets/canvas/curves.h"
#include "widgets/canvas/dirty_tiles.h"

#include <QPainter>

namespace ponglab {
namespace {

// The part of a segment inside a box. Dashing a line far beyond the screen would take long.
std::optional<std::pair<Vec2, Vec2>> clipped(Vec2 from, Vec2 to, Box box) {
    double enter = 0;
    double leave = 1;
    for (const Side side : allSides) {
        const double start = depthInside(box, side, from);
        const double end = depthInside(box, side, to);
        if (start < 0 && end < 0) {
            return std::nullopt;
        }
        if (start < 0) {
            enter = std::max(enter, start / (start - end));
        } else if (end < 0) {
            leave = std::min(leave, start / (start - end));
        }
    }
    return enter <= leave ? std::optional{std::pair{lerp(from, to, enter), lerp(from, to, leave)}}
                          : std::nullopt;
}

bool isSlanted(const Shape& shape) {
    return shape.isTurned() && shape.box.half != Vec2{};
}

// "x_min = 752" is "x", "min" and " = 752". A label with no subscript is all in the last part.
std::array<QString, 3> splitAtSubscript(const Label& label) {
    if (!label.symbolic || !label.text.contains('_')) {
        return {QString(), QString(), label.text};
    }
    const QString name = label.text.section(' ', 0, 0);
    return {name.section('_', 0, 0), name.section('_', 1), label.text.mid(name.size())};
}

} // namespace

Canvas::Canvas(QPainter& painter, const Camera& camera, bool brief, DirtyTiles* dirty)
    : painter_(painter), camera_(camera), brief_(brief), dirty_(dirty),
      layout_(camera.viewport.adjusted(3, 3, -3, -3), (brief ? 4 : 7) * camera.inkScale()) {
    painter_.setRenderHint(QPainter::Antialiasing);
}

Vec2 Canvas::arrowFor(Vec2 velocity, double referenceSpeed) const {
    const double speed = std::max(length(velocity), referenceSpeed);
    return speed == 0 ? Vec2{}
                      : velocity / speed * onScreen(arrowLength(speed) * (brief_ ? 0.7 : 1));
}

void Canvas::use(const Ink& ink) {
    painter_.setPen(QPen(ink.color, ink.width * camera_.inkScale(), ink.style, Qt::FlatCap));
    painter_.setBrush(Qt::NoBrush);
}

void Canvas::markDirty(const QRectF& rect, double margin) {
    if (dirty_ != nullptr) {
        dirty_->mark(rect, margin);
    }
}

void Canvas::keepClear(Box box) {
    if (emphasis_ != Emphasis::Dim) {
        layout_.keepClear(camera_.toScreen(box));
    }
}

void Canvas::drawAside(int owner, Emphasis emphasis, const std::function<void()>& draw) {
    aside_ = owner;
    emphasis_ = emphasis;
    painter_.setOpacity(emphasis == Emphasis::Dim ? 0.4 : 1);
    draw();
    painter_.setOpacity(1);
    emphasis_ = Emphasis::Full;
    aside_.reset();
}

void Canvas::noteSpot(const QLineF& line) {
    if (aside_) {
        spots_.push_back({*aside_, line});
    }
}

void Canvas::drawLine(const QLineF& line, const Ink& ink, double dashed) {
    noteSpot(line);
    use(ink);
    if (dashed > 0 && ink.style != Qt::SolidLine) {
        QPen pen = painter_.pen();
        pen.setDashOffset(dashed / onScreen(ink.width));
        painter_.setPen(pen);
    }
    painter_.drawLine(line);
    if (dirty_ != nullptr) {
        dirty_->mark(line, painter_.pen().widthF() / 2);
    }
}

void Canvas::line(Vec2 from, Vec2 to, const Ink& ink) {
    goOn(from, to, ink, 0);
}

void Canvas::goOn(Vec2 from, Vec2 to, const Ink& ink, double dashed) {
    if (const auto shown = clipped(from, to, grown(camera_.visible(), onScreen(8)));
        shown && from != to) {
        drawLine({camera_.toScreen(shown->first), camera_.toScreen(shown->second)}, ink, dashed);
    }
}

// Separate lines, because the rasterizer is very slow on one wide path that crosses itself. Each
// runs backward, so that its dashes hold still while the ball eats into its start.
void Canvas::path(const Path& path, const Ink& ink) {
    const std::vector<Vec2> points = flattened(path, onScreen(0.25));
    double dashed = 0;
    Vec2 heading;
    for (auto at = std::ssize(points) - 1; at > 0; --at) {
        const Vec2 run = points[at - 1] - points[at];
        // Along a curve the dashes go on, since a piece can be shorter than a dash.
        dashed = ponglab::dot(withLength(run, 1), heading) > 0.9 ? dashed : 0;
        goOn(points[at], points[at - 1], ink, dashed);
        dashed += length(run);
        heading = withLength(run, 1);
    }
}

void Canvas::arrow(Vec2 from, Vec2 run, const Ink& ink) {
    const double head = std::min(onScreen(5 + 2 * ink.width), length(run));
    if (head < onScreen(0.5)) {
        return;
    }
    const Vec2 back = withLength(run, head);
    const Vec2 wing = Vec2{-back.y, back.x} * 0.42;
    const Vec2 tip = from + run;
    line(from, tip - back * 0.8, ink);
    if (ink.color.alphaF() > 0.4) {
        const int marks = static_cast<int>(std::min(length(run) / onScreen(9), 14.0)) + 1;
        for (int mark = marks / 4; mark < marks; ++mark) {
            const double share = (mark + 0.7) / marks;
            keepClear(boxAround(from + run * share, onScreen(2)));
        }
    }
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(ink.color);
    const QPolygonF triangle{{camera_.toScreen(tip), camera_.toScreen(tip - back + wing),
                              camera_.toScreen(tip - back - wing)}};
    painter_.drawPolygon(triangle);
    markDirty(triangle.boundingRect());
}

void Canvas::outline(Shape shape, const Ink& ink) {
    const Box bounds = shape.bounds();
    if (overlap(bounds, grown(camera_.visible(), onScreen(4)))) {
        use(ink);
        markDirty(camera_.toScreen(bounds), painter_.pen().widthF());
        isSlanted(shape)
            ? painter_.drawPath(contourOf(shape, camera_))
            : painter_.drawRoundedRect(camera_.toScreen(bounds), shape.rounding * camera_.scale,
                                       shape.rounding * camera_.scale);
    }
}

void Canvas::fill(Shape shape, QColor color) {
    const QRectF rect = camera_.toScreen(shape.bounds());
    markDirty(rect);
    noteSpot({rect.topLeft(), rect.bottomRight()});
    if (isSlanted(shape)) {
        painter_.fillPath(contourOf(shape, camera_), color);
    } else if (shape.rounding == 0) {
        // Smoothing the edges of a backdrop would cost more than all the rest of the picture.
        const QRectF shown = rect.intersected(camera_.viewport);
        const bool backdrop = color == colors::court || color == colors::surround;
        backdrop ? painter_.fillRect(shown.toRect(), color) : painter_.fillRect(shown, color);
    } else if (rect.intersects(camera_.viewport)) {
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(color);
        painter_.drawRoundedRect(rect, shape.rounding * camera_.scale,
                                 shape.rounding * camera_.scale);
    }
}

void Canvas::cross(Vec2 center, const Ink& ink) {
    const double arm = onScreen(5);
    line(center - Vec2{arm, arm}, center + Vec2{arm, arm}, ink);
    line(center - Vec2{arm, -arm}, center + Vec2{arm, -arm}, ink);
}

void Canvas::writing(Vec2 center, const QString& text, double screenHeight, QColor color) {
    painter_.setFont(uiFont(std::min(screenHeight, 400.0), QFont::Bold));
    painter_.setPen(color);
    QRectF written;
    painter_.drawText(QRectF(camera_.toScreen(center), QSizeF()),
                      Qt::AlignCenter | Qt::TextDontClip, text, &written);
    if (color.alpha() > 0) {
        layout_.keepClear(written);
        markDirty(written, written.height() / 8); // a glyph can overhang its box
    }
}

void Canvas::label(Label label) {
    if (brief_) {
        label.text = label.brief;
    }
    if (emphasis_ == Emphasis::Full && !label.text.isEmpty() &&
        contains(grown(camera_.visible(), onScreen(30)), label.anchor)) {
        labels_.push_back(std::move(label));
    }
}

bool Canvas::hasLabel(const QString& brief) const {
    return std::ranges::count(labels_, brief, &Label::brief) > 0;
}

std::vector<PlacedLabel> Canvas::drawLabels() {
    const double scale = camera_.inkScale();
    const QFont font = quickFont(12.4 * scale);
    const QFont subscriptFont = quickFont(10 * scale);
    const QFontMetricsF metrics(font);
    std::vector<QPointF> anchors;
    std::ranges::transform(labels_, std::back_inserter(anchors),
                           [this](const Label& label) { return camera_.toScreen(label.anchor); });
    std::vector<PlacedLabel> placed;
    for (const Label& label : labels_) {
        const QPointF anchor = camera_.toScreen(label.anchor);
        const auto [head, subscript, tail] = splitAtSubscript(label);
        const double subscriptAt = subscript.isEmpty() ? 0 : metrics.horizontalAdvance(head);
        const double tailAt =
            subscript.isEmpty()
                ? 0
                : subscriptAt + QFontMetricsF(subscriptFont).horizontalAdvance(subscript);
        const auto spot =
            layout_.place(anchor, metrics.size(0, tail) + QSizeF(8 * scale + tailAt, 3 * scale),
                          {label.toward.x, label.toward.y}, anchors);
        if (!spot) {
            continue;
        }
        const QRectF& rect = spot->rect;
        if (spot->needsLeader) {
            drawLine({anchor, nearestIn(rect, anchor)}, {faded(label.color, 0.55), 0.9});
        }
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(faded(colors::court, 0.82 * label.color.alphaF()));
        painter_.drawRoundedRect(rect, 4 * scale, 4 * scale);
        painter_.setPen(label.color);
        const auto write = [&](const QString& text, const QFont& type, double x, double y) {
            if (!text.isEmpty()) {
                painter_.setFont(type);
                painter_.drawText(rect.translated(4 * scale + x, y),
                                  Qt::AlignVCenter | Qt::TextDontClip, text);
            }
        };
        write(head, font, 0, 0);
        write(subscript, subscriptFont, subscriptAt, 3 * scale);
        write(tail, font, tailAt, 0);
        markDirty(rect, 4 * scale);
        placed.push_back({rect, label.text});
    }
    return placed;
}

} // namespace ponglab
