#include "widgets/diagnosis/log_preview.h"

#include "core/judge/replay.h"
#include "widgets/canvas/camera.h"
#include "widgets/look/theme.h"

#include <QPainter>

namespace ponglab {
namespace {

constexpr std::size_t mostTurns = 24;

// The row that is farthest along, for each of the first turns.
std::vector<const LogRow*> turningRows(const GameLog& log) {
    std::vector<const LogRow*> turns;
    for (std::size_t index = 0; index + 1 < log.rows.size() && turns.size() < mostTurns; ++index) {
        const LogRow& row = log.rows[index];
        const LogRow& next = log.rows[index + 1];
        for (const Axis axis : {Axis::X, Axis::Y}) {
            const bool isNew = turns.empty() || turns.back()->number + 5 < row.number;
            if (row.step == LogStep::Flight && row.velocity[axis] * next.velocity[axis] < 0 &&
                isNew) {
                const bool wentOn =
                    (next.position[axis] - row.position[axis]) * row.velocity[axis] > 0;
                turns.push_back(wentOn ? &next : &row);
            }
        }
    }
    return turns;
}

void paintCourt(QPainter& painter, const Camera& camera, const Court& court) {
    painter.fillRect(camera.toScreen(court.box()), colors::court);
    for (const Side side : allSides) {
        const Axis across = acrossAxis(side);
        const double edge = court.box().edge(side);
        painter.setPen(court.isWall(side) ? QPen(colors::wall, 2)
                                          : QPen(colors::markings, 1, Qt::DashLine));
        painter.drawLine(camera.toScreen(Vec2{}.with(across, edge)),
                         camera.toScreen(court.size.with(across, edge)));
    }
}

void paintObstacles(QPainter& painter, const Camera& camera, const Scene& scene) {
    painter.setPen(QPen(colors::wall, 1));
    painter.setBrush(faded(colors::wall, 0.2));
    for (int index = 0; index < scene.parameters.obstacles.count(); ++index) {
        const Shape& outline = scene.parameters.obstacles.outline(index);
        if (!stands(scene, index)) {
            continue;
        }
        if (outline.rounding > 0) {
            painter.drawEllipse(camera.toScreen(outline.bounds()));
            continue;
        }
        const auto polygon = polygonOf(outline);
        QPolygonF corners;
        for (const Vec2 corner : std::span(polygon.corners).first(polygon.cornerCount)) {
            corners << camera.toScreen(corner);
        }
        painter.drawPolygon(corners);
    }
}

void paintPath(QPainter& painter, const Camera& camera, const GameLog& log, const LogRow* last) {
    QList<QLineF> lines;
    for (const LogRow* row = log.rows.data(); row < last; ++row) {
        if (row->step == LogStep::Flight) {
            lines << QLineF(camera.toScreen(row->position), camera.toScreen(row[1].position));
        }
    }
    painter.setPen(QPen(faded(colors::quiet, 0.4), 1));
    painter.drawLines(lines);
}

void paintTurn(QPainter& painter, const Camera& camera, const Parameters& parameters,
               const LogRow& row) {
    const BallSettings& ball = parameters.balls[0];
    for (int paddle = 0; paddle < parameters.paddleCount(); ++paddle) {
        const Box box{row.paddles[paddle], parameters.paddles[paddle].size / 2};
        if (separation(box, row.position).distance < ball.radius + parameters.court.size.x / 12) {
            painter.setPen(QPen(colorOf(parameters.paddles[paddle].side), 1));
            painter.setBrush(faded(colorOf(parameters.paddles[paddle].side), 0.2));
            painter.drawRect(camera.toScreen(box));
        }
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colors::normal, 0.85));
    const QRectF outline = camera.toScreen(boxAround(row.position, ball.radius));
    ball.shape == BallShape::Circle ? painter.drawEllipse(outline) : painter.drawRect(outline);
}

} // namespace

LogPreview::LogPreview() {
    setMinimumSize(480, 330);
    setAccessibleName(QObject::tr("The court, with the ball wherever it turned"));
}

void LogPreview::showLog(std::optional<Scene> start) {
    start_ = std::move(start);
    update();
}

void LogPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colors::surround);
    if (!start_) {
        return;
    }
    const Parameters& parameters = start_->parameters;
    const GameLog& log = *logOf(*start_);
    const Camera camera = cameraShowing(parameters.court.box(), rect(), 18);
    const std::vector<const LogRow*> turns = turningRows(log);
    painter.setRenderHint(QPainter::Antialiasing);
    paintCourt(painter, camera, parameters.court);
    paintObstacles(painter, camera, *start_);
    paintPath(painter, camera, log, turns.size() < mostTurns ? &log.rows.back() : turns.back());
    for (const LogRow* row : turns) {
        paintTurn(painter, camera, parameters, *row);
    }
}

} // namespace ponglab
