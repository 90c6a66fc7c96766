// Bricks are shapes that stand together, and of which one goes when the ball is put into it.
#include "core/discovery/nudging.h"

namespace ponglab::probe {
namespace {

constexpr std::size_t leastBricks = 3;
constexpr std::size_t mostGroups = 6;
constexpr int framesToFade = 45;

// Without those that are only the outline, the shine or the shadow of another.
Picture mayBeBricks(const Baseline& baseline, const FoundBall& ball,
                    const std::vector<PaddleRig>& paddles) {
    const Box canvas = ball.drawn.canvas;
    Picture shapes = baseline.footage.lastPicture();
    std::erase_if(shapes, [&](const Drawn& drawn) {
        const Vec2 half = drawn.box.half;
        const auto isBeforeIt = [&](const PaddleRig& paddle) { return paddle.faces(drawn.box); };
        return drawn.kind == Drawn::Kind::Text || drawn.canvas.half != canvas.half ||
               std::min(half.x, half.y) < 1.5 || half.x > 0.36 * canvas.half.x ||
               half.y > 0.36 * canvas.half.y || !contains(canvas, drawn.box.center) ||
               looksSame(drawn, ball.drawn) || !std::ranges::all_of(paddles, isBeforeIt);
    });
    return withoutTrimmings(std::move(shapes));
}

// The bricks of one row may differ in length, and long ones may be strewn far along their rows.
bool standTogether(const Drawn& one, const Drawn& other) {
    const Vec2 half = one.box.half;
    const Vec2 apart = one.box.center - other.box.center;
    const bool isInRow = std::abs(apart.y) < 0.75 && std::abs(half.y - other.box.half.y) < 0.75 &&
                         overlap(grown(one.box, half.y), other.box);
    const double farthest =
        half.x >= 1.5 * half.y ? 2 * one.canvas.half.x : 4 * std::max(half.x, half.y);
    return isInRow || (hasSizeOf(one, other) &&
                       overlap({one.box.center, half + Vec2{farthest, 6 * half.y}}, other.box));
}

// The largest first.
std::vector<Picture> groupsOf(Picture shapes) {
    std::vector<Picture> groups;
    while (!shapes.empty()) {
        Picture group{shapes.back()};
        shapes.pop_back();
        for (std::size_t member = 0; member < group.size(); ++member) {
            const auto joining = std::ranges::stable_partition(
                shapes, [&](const Drawn& each) { return !standTogether(group[member], each); });
            group.insert(group.end(), joining.begin(), joining.end());
            shapes.erase(joining.begin(), joining.end());
        }
        if (group.size() >= leastBricks) {
            groups.push_back(std::move(group));
        }
    }
    std::ranges::stable_sort(groups, std::greater{}, &Picture::size);
    groups.resize(std::min(groups.size(), mostGroups));
    return groups;
}

// A ball that is put into a row of lives at the edge may be lost, and take one with it.
bool isRowOfIcons(const Picture& group) {
    return std::ranges::all_of(group, [&](const Drawn& each) {
        return each.box.half.x < 1.8 * each.box.half.y &&
               std::abs(each.box.center.y - group.front().box.center.y) < 1 &&
               !contains({each.canvas.center, each.canvas.half * 0.8}, each.box.center);
    });
}

// Rows of shapes. They are thicker than the dashes of a net, and unlike a backdrop leave room.
bool looksLikeWall(const Picture& group) {
    const Drawn& one = group.front();
    const auto spreadOn = [&](Axis axis) {
        const auto placeOf = [&](const Drawn& each) { return each.box.center[axis]; };
        const auto [low, high] = std::ranges::minmax(group, {}, placeOf);
        return (placeOf(high) - placeOf(low)) / (2 * one.canvas.half[axis]);
    };
    return group.size() >= 2 * leastBricks && one.box.half.x >= one.box.half.y &&
           one.box.half.y >= 4 && spreadOn(Axis::X) > 0.3 && spreadOn(Axis::Y) < 0.6;
}

// The few that slide to and fro. A whole wall that moves is left as it is.
Picture takeMoving(Picture& bricks, const Baseline& baseline) {
    const auto stands = [&](const Drawn& brick) {
        const Drawn* earlier =
            nearestLike(baseline.footage.frames.at(1).picture, brick, brick.box.center);
        return earlier == nullptr || earlier->box.center.x == brick.box.center.x ||
               earlier->box.center.y != brick.box.center.y;
    };
    Picture moving;
    std::ranges::remove_copy_if(bricks, std::back_inserter(moving), stands);
    if (3 * moving.size() > bricks.size()) {
        return {};
    }
    std::erase_if(bricks, [&](const Drawn& brick) { return !stands(brick); });
    return moving;
}

class BrickFinder {
public:
    BrickFinder(const Baseline& baseline, const FoundBall& ball)
        : baseline_(baseline), ball_(ball), step_(ball.stepIn(baseline)),
          home_(ball.placeIn(baseline.start)) {}

    bool breaks(const Picture& group) const {
        const Drawn& nearest = *std::ranges::min_element(
            group, {}, [&](const Drawn& each) { return length(each.box.center - home_); });
        const Drawn& middle = group[group.size() / 2];
        const std::vector<Footage> all =
            baseline_.stage.play({visit(std::nullopt), visit(nearest.box), visit(middle.box)});
        const auto countIn = [&](const Footage& footage) {
            return std::ranges::count_if(footage.lastPicture(), [&](const Drawn& drawn) {
                return contains(drawn.canvas, drawn.box.center) &&
                       std::ranges::any_of(
                           group, [&](const Drawn& each) { return hasSizeOf(each, drawn); });
            });
        };
        // If all have gone, or the ball has, it is another screen.
        return std::ranges::any_of(all.begin() + 1, all.end(), [&](const Footage& footage) {
            return !footage.mishap && countIn(footage) > 0 && countIn(footage) < countIn(all[0]) &&
                   nearestLike(footage.lastPicture(), ball_.drawn, home_) != nullptr;
        });
    }

private:
    // A brick may take several hits, and a game that sweeps its ball sees only one that comes from
    // outside. With no brick, the take shows what goes by itself.
    Take visit(const std::optional<Box>& brick) const {
        Take take = Take(0).seed(0).watch({});
        const Vec2 reach = brick.value_or(Box{}).half + ball_.drawn.box.half;
        const Axis across = reach.x < reach.y ? Axis::X : Axis::Y;
        const double steps = std::min(std::ceil(reach[across] / std::abs(step_[across])) + 2, 20.0);
        for (const double way : {1, 0, -1, 0, 1, 0, -1, 0}) {
            ball_.move(take, baseline_.start,
                       brick ? brick->center - step_ * (way * steps) : home_);
            take.step(way == 0 || !brick ? 2 : static_cast<int>(steps));
        }
        for (int frame = 0; frame < framesToFade; frame += 3) {
            ball_.move(take, baseline_.start, home_);
            take.step(3);
        }
        ball_.move(take, baseline_.start, home_);
        return take.listShapes().step(3);
    }

    const Baseline& baseline_;
    const FoundBall& ball_;
    Vec2 step_;
    Vec2 home_;
};

} // namespace

FoundBricks findBricks(const Baseline& baseline, const FoundBall& ball,
                       const std::vector<PaddleRig>& paddles) {
    const BrickFinder finder(baseline, ball);
    FoundBricks found;
    for (const Picture& group : groupsOf(mayBeBricks(baseline, ball, paddles))) {
        if (!isRowOfIcons(group) && finder.breaks(group)) {
            std::ranges::copy(group, std::back_inserter(found.breaking));
        } else if (looksLikeWall(group)) {
            std::ranges::copy(group, std::back_inserter(found.lasting));
        }
    }
    found.moving = takeMoving(found.breaking, baseline);
    return found;
}

} // namespace ponglab::probe
