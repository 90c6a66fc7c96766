// Draws in court px with lines and labels sized for the screen.
#pragma once

#include "core/model/trace.h"
#include "widgets/canvas/camera.h"
#include "widgets/canvas/label_layout.h"
#include "widgets/look/theme.h"

#include <QLineF>

#include <functional>

class QPainter;

namespace ponglab {

class DirtyTiles;

struct Ink {
    QColor color;
    double width = 1.6;
    Qt::PenStyle style = Qt::SolidLine;

    Ink faded(double opacity) const { return {ponglab::faded(color, opacity), width, style}; }
    Ink solid() const { return {color, width}; }
    Ink thin() const { return {color, 1, style}; }
};

struct Label {
    Vec2 anchor;
    QString text;
    QColor color;
    Vec2 toward{1, -1};
    QString brief;         // for the close-up, which leaves out a label that has none
    bool symbolic = false; // it starts with a term's name, whose subscript follows a _
};

struct PlacedLabel {
    QRectF rect;
    QString text;
};

// Where something was drawn, on screen, so that the pointer can find it.
struct Spot {
    int owner;
    QLineF line;
};

enum class Emphasis : std::uint8_t { Full, Unlabeled, Dim }; // a dim thing has no label either

class Canvas {
public:
    // Whatever is drawn is marked in `dirty`, if there is one.
    Canvas(QPainter& painter, const Camera& camera, bool brief, DirtyTiles* dirty = nullptr);

    const Camera& camera() const { return camera_; }

    // Court px for a size on screen.
    double onScreen(double size) const { return size * camera_.inkScale() / camera_.scale; }

    // The court vector that pictures a velocity, on the scale of another if they are to be
    // compared.
    Vec2 arrowFor(Vec2 velocity, double referenceSpeed = 0) const;

    void line(Vec2 from, Vec2 to, const Ink& ink);
    void path(const Path& path, const Ink& ink);
    void arrow(Vec2 from, Vec2 run, const Ink& ink);
    void outline(Shape shape, const Ink& ink);
    void fill(Shape shape, QColor color);
    void circle(Vec2 center, double radius, const Ink& ink) {
        outline({{center, {}}, radius}, ink);
    }
    void dot(Vec2 center, QColor color, double screenRadius = 3) {
        fill({{center, {}}, onScreen(screenRadius)}, color);
    }
    void cross(Vec2 center, const Ink& ink);

    // Large text that is part of the court, centered on a place.
    void writing(Vec2 center, const QString& text, double screenHeight, QColor color);

    void keepClear(Box box);

    // Draws what matters less at the moment, and notes where, so that the pointer can find it.
    void drawAside(int owner, Emphasis emphasis, const std::function<void()>& draw);
    const std::vector<Spot>& spotsAside() const { return spots_; }

    // Labels are drawn last. The earlier one was asked for, the better its place.
    void label(Label label);
    bool hasLabel(const QString& brief) const;
    std::vector<PlacedLabel> drawLabels();

private:
    void use(const Ink& ink);
    // `dashed` is how much of its pattern, in court px, lies before the line's start.
    void goOn(Vec2 from, Vec2 to, const Ink& ink, double dashed);
    void drawLine(const QLineF& line, const Ink& ink, double dashed = 0);
    void noteSpot(const QLineF& line);
    void markDirty(const QRectF& rect, double margin = 0);

    QPainter& painter_;
    Camera camera_;
    bool brief_;
    DirtyTiles* dirty_;
    LabelLayout layout_;
    std::vector<Label> labels_;
    std::optional<int> aside_;
    Emphasis emphasis_ = Emphasis::Full;
    std::vector<Spot> spots_;
};

} // namespace ponglab
