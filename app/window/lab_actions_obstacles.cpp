// The commands that add, select, move, turn, size and remove an obstacle.
#include "app/window/lab_actions.h"
#include "widgets/look/theme.h"
#include "widgets/session/session.h"
#include "widgets/session/view_state.h"

#include <QMenu>

namespace ponglab {
namespace {

constexpr double pxPerPress = 5;
constexpr double degreesPerPress = 5;

bool isVacant(const Scene& scene, Box place) {
    const Parameters& parameters = scene.parameters;
    std::vector<Box> taken;
    taken.reserve(parameters.balls.size() + parameters.paddles.size());
    for (int ball = 0; ball < parameters.ballCount(); ++ball) {
        taken.push_back(boxAround(scene.state.balls[ball].position, parameters.balls[ball].radius));
    }
    for (int paddle = 0; paddle < parameters.paddleCount(); ++paddle) {
        taken.push_back(paddleBox(scene, paddle));
    }
    parameters.obstacles.forEachIn(cellsOf(place, parameters.obstacles.cellSize()), [&](int index) {
        taken.push_back(parameters.obstacles.outline(index).bounds());
    });
    return std::ranges::none_of(taken, [&](Box other) { return overlap(other, place); });
}

// The nearest to the usual place at which it hides nothing, if there is one.
Vec2 placeForObstacle(const Scene& scene, Vec2 half) {
    constexpr int lines = 20;
    const Vec2 size = scene.parameters.court.size;
    const Vec2 usual{size.x / 2, size.y / 4};
    std::optional<Vec2> best;
    for (int row = 2; row <= lines - 2; ++row) {
        for (int column = 2; column <= lines - 2; ++column) {
            const Vec2 place{std::round(size.x * column / lines), std::round(size.y * row / lines)};
            if ((!best || length(place - usual) < length(*best - usual)) &&
                isVacant(scene, grown({place, half}, 8))) {
                best = place;
            }
        }
    }
    return best.value_or(usual);
}

std::string obstacleKey(int index, const char* field = "") {
    return "obstacle." + std::to_string(index) + field;
}

std::vector<Edit> newObstacle(const Scene& scene, ObstacleShape shape) {
    const int index = scene.parameters.obstacles.count();
    std::vector<Edit> edits{{"obstacle", {}, EditKind::Add},
                            {obstacleKey(index, ".position"),
                             placeForObstacle(scene, outlineOf({shape}).bounds().half)}};
    if (shape == ObstacleShape::Circle) {
        edits.push_back({obstacleKey(index, ".shape"), "circle"});
    }
    return edits;
}

// A circle grows whichever way is asked for.
Edit growing(const Obstacle& obstacle, int index, Vec2 by) {
    const auto grow = [](double from, double more) {
        return from + more > 0.5 ? from + more : from;
    };
    if (obstacle.shape == ObstacleShape::Circle) {
        return {obstacleKey(index, ".radius"), grow(obstacle.radius, by.x + by.y)};
    }
    return {obstacleKey(index, ".size"),
            Vec2{grow(obstacle.size.x, by.x), grow(obstacle.size.y, by.y)}};
}

// It goes round, and passes over those that are gone.
int adjacentObstacle(const Scene& scene, int from, int direction) {
    const int count = scene.parameters.obstacles.count();
    int index = from == nobody && direction < 0 ? 0 : from;
    for (int tried = 0; tried < count; ++tried) {
        index = (index + direction + count) % count;
        if (stands(scene, index)) {
            return index;
        }
    }
    return nobody;
}

} // namespace

void LabActions::addObstacleActions() {
    const auto addOne = [this](ObstacleShape shape) {
        session_.playback().setPlaying(false);
        if (edit(newObstacle(session_.editedScene(), shape), tr("Add Obstacle"))) {
            view_.selectObstacle(session_.scene().parameters.obstacles.count() - 1);
        }
    };
    add(editMenu, "add-obstacle", tr("Add &Obstacle"), {Qt::Key_O}, [addOne] {
        addOne(ObstacleShape::Box);
    })->setIconText(tr("+ Obstacle"));
    add(editMenu, "add-round-obstacle", tr("Add Rou&nd Obstacle"), {},
        [addOne] { addOne(ObstacleShape::Circle); });

    QMenu* menu = editMenu->addMenu(tr("&Change an Obstacle"));
    const auto select = [this](int direction) {
        session_.playback().setPlaying(false);
        view_.selectObstacle(
            adjacentObstacle(session_.scene(), view_.selectedObstacle(), direction));
    };
    add(menu, "step-obstacle-forward", tr("Select the &Next Obstacle"), {Qt::Key_E},
        [select] { select(1); });
    add(menu, "step-obstacle-back", tr("Select the &Previous Obstacle"), {Qt::Key_Q},
        [select] { select(-1); });
    menu->addSeparator();
    addObstacleChanges(menu);
    for (QAction* action : menu->actions() + QList{menu->menuAction()}) {
        offerWhere(action,
                   [](const Parameters& parameters) { return !parameters.obstacles.empty(); });
    }
}

void LabActions::addObstacleChanges(QMenu* menu) {
    using Change = std::function<Edit(const Obstacle&, int index)>;
    const auto offer = [this, menu](const QString& id, const QString& text,
                                    const QList<QKeySequence>& keys, const Change& change) {
        QAction* action = add(menu, id, text, keys, [this, text, change] {
            const Obstacles& obstacles = session_.editedScene().parameters.obstacles;
            const int index = view_.selectedObstacle();
            const Edit made = change(obstacles[index], index);
            if (edit({made}, text) && made.kind == EditKind::Remove) {
                view_.selectObstacle(nobody); // or its neighbor would have taken its number
            }
        });
        // Only what is seen to be selected can be changed.
        const auto follow = [this, action, turns = id.contains("turn")] {
            const int index = view_.selectedObstacle();
            action->setEnabled(index != nobody && !session_.playing() &&
                               (!turns || session_.scene().parameters.obstacles[index].shape ==
                                              ObstacleShape::Box));
        };
        connect(&view_, &ViewState::selectionChanged, action, follow);
        connect(&session_, &Session::frameChanged, action, follow);
        follow();
    };
    const QStringList moves{tr("Move Obstacle Left"), tr("Move Obstacle Right"),
                            tr("Move Obstacle Up"), tr("Move Obstacle Down")};
    const QStringList sizes{tr("Narrow Obstacle"), tr("Widen Obstacle"), tr("Flatten Obstacle"),
                            tr("Heighten Obstacle")};
    for (const Side side : allSides) {
        offer("step-move-" + qs(nameOf(side)), moves[indexOf(side)],
              {Qt::SHIFT | arrowToward(side)}, [side](const Obstacle& obstacle, int index) {
                  return Edit{obstacleKey(index, ".position"),
                              obstacle.position + outward(side) * pxPerPress};
              });
    }
    menu->addSeparator();
    for (const Side side : allSides) {
        offer("step-size-" + qs(nameOf(side)), sizes[indexOf(side)],
              {QKeyCombination(Qt::ControlModifier | Qt::ShiftModifier, arrowToward(side))},
              [side](const Obstacle& obstacle, int index) {
                  return growing(obstacle, index, outward(side) * pxPerPress);
              });
    }
    menu->addSeparator();
    const auto turning = [](double by) {
        return [by](const Obstacle& obstacle, int index) {
            return Edit{obstacleKey(index, ".angle"), std::remainder(obstacle.angle + by, 360)};
        };
    };
    offer("step-turn-forward", tr("Turn Obstacle Clockwise"), {Qt::SHIFT | Qt::Key_PageDown},
          turning(degreesPerPress));
    offer("step-turn-back", tr("Turn Obstacle Counterclockwise"), {Qt::SHIFT | Qt::Key_PageUp},
          turning(-degreesPerPress));
    menu->addSeparator();
    offer("remove-obstacle", tr("Remove Obstacle"), {Qt::Key_Delete, Qt::Key_Backspace},
          [](const Obstacle& /*obstacle*/, int index) {
              return Edit{obstacleKey(index), {}, EditKind::Remove};
          });
}

} // namespace ponglab
