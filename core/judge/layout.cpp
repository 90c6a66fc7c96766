#include "core/judge/layout.h"

#include "core/explain/words.h"

#include <map>
#include <set>

namespace ponglab {
namespace {

// The lines before one row, for the bricks or for the obstacles that stay.
struct Batch {
    Tick row = 0;
    std::set<int> obstacles;
};

class LayoutReader {
public:
    explicit LayoutReader(const GameLog& log) : log_(log) {}

    void read(const PrintedObstacle& printed) {
        const Tick row = std::ranges::upper_bound(log_.rows, printed.line, {}, &LogRow::line) -
                         log_.rows.begin();
        if (row > log_.lastTick()) {
            return;
        }
        if (printed.isGone) {
            readGone(printed, row);
        } else if (const int index = indexOfBody(printed); index != nobody) {
            std::vector<Batch>& batches = batches_[printed.body.hits > 0 ? 1 : 0];
            if (batches.empty() || batches.back().row != row) {
                batches.push_back({row});
            }
            batches.back().obstacles.insert(index);
        }
    }

    Layout finish() {
        std::ranges::for_each(batches_, [&](const auto& batches) { addChanges(batches); });
        // A level's last brick goes in the row in which the next level comes.
        std::ranges::stable_sort(layout_.changes, {}, &LayoutChange::row);
        return std::move(layout_);
    }

private:
    int indexOfBody(const PrintedObstacle& printed) {
        const Obstacle& body = printed.body;
        const std::array key{body.position.x, body.position.y,
                             body.size.x,     body.size.y,
                             body.angle,      body.radius,
                             1.0 * body.hits, body.shape == ObstacleShape::Box ? 0.0 : 1.0};
        if (const auto known = indices_.find(key); known != indices_.end()) {
            return known->second;
        }
        if (layout_.bodies.size() == maxObstacles) {
            doubt(phrase("A log can have {} different obstacles, and none that moves. Line {} has "
                         "one more, so not all are judged.",
                         maxObstacles, printed.line));
            return nobody;
        }
        layout_.bodies.push_back(body);
        return indices_[key] = static_cast<int>(layout_.bodies.size()) - 1;
    }

    void readGone(const PrintedObstacle& printed, Tick row) {
        bool isKnown = false;
        for (int index = 0; index < std::ssize(layout_.bodies); ++index) {
            if (length(layout_.bodies[index].position - printed.body.position) <= log_.slack) {
                layout_.changes.push_back({row, index, false});
                isKnown = true;
            }
        }
        layout_.tellsGoing = layout_.tellsGoing || isKnown;
        if (!isKnown) {
            doubt(
                phrase("Line {} says that a brick is gone, but none was printed with that x and y.",
                       printed.line));
        }
    }

    void doubt(std::string text) {
        if (layout_.doubt.empty()) {
            layout_.doubt = std::move(text);
        }
    }

    static bool comeInEveryFrame(const std::vector<Batch>& batches) {
        std::size_t following = 0;
        for (std::size_t index = 1; index < batches.size(); ++index) {
            following += batches[index].row == batches[index - 1].row + 1 ? 1 : 0;
        }
        return following >= 10 && 2 * following > batches.size();
    }

    void addChanges(const std::vector<Batch>& batches) {
        const bool everyFrame = comeInEveryFrame(batches);
        Batch last;
        const auto change = [&](const Batch& next) {
            for (const int obstacle : last.obstacles) {
                if (!next.obstacles.contains(obstacle)) {
                    layout_.changes.push_back({next.row, obstacle, false});
                }
            }
            for (const int obstacle : next.obstacles) {
                if (!everyFrame || !last.obstacles.contains(obstacle)) {
                    layout_.changes.push_back({next.row, obstacle, true});
                }
            }
            last = next;
        };
        for (const Batch& batch : batches) {
            if (everyFrame && batch.row > last.row + 1) {
                change({last.row + 1});
            }
            change(batch);
        }
        if (everyFrame) {
            layout_.tellsGoing = layout_.tellsGoing || &batches == &batches_[1];
            change({last.row + 1});
        }
    }

    const GameLog& log_;
    Layout layout_;
    std::map<std::array<double, 8>, int> indices_;
    std::array<std::vector<Batch>, 2> batches_; // of those that stay, and of bricks
};

} // namespace

Layout layoutOf(std::span<const PrintedObstacle> printed, const GameLog& log) {
    LayoutReader reader(log);
    for (const PrintedObstacle& each : printed) {
        reader.read(each);
    }
    return reader.finish();
}

} // namespace ponglab
