#include "core/discovery/pictures.h"

namespace ponglab::probe {
namespace {

bool isInSamePlace(const Drawn& one, const Drawn& other) {
    return length(one.box.center - other.box.center) < 0.01 && looksSame(one, other);
}

Picture missingFrom(const Picture& picture, const Picture& shapes) {
    Picture missing;
    std::ranges::copy_if(shapes, std::back_inserter(missing), [&](const Drawn& drawn) {
        return drawn.kind != Drawn::Kind::Text &&
               std::ranges::none_of(picture,
                                    [&](const Drawn& each) { return isInSamePlace(each, drawn); });
    });
    return missing;
}

} // namespace

bool mayBeBall(const Drawn& drawn, const Hints& hints) {
    const Vec2 half = drawn.box.half;
    if (hints.ballSize) {
        return length(half * 2 - *hints.ballSize) <= 1.5;
    }
    const auto [least, most] = std::minmax(half.x, half.y);
    const bool isNamed = !hints.ball[0].empty();
    return (drawn.kind != Drawn::Kind::Text || isNamed) && least >= 1 &&
           most <= (isNamed ? 4 : 1.7) * least &&
           most <= 0.25 * std::min(drawn.canvas.half.x, drawn.canvas.half.y);
}

bool looksSame(const Drawn& one, const Drawn& other) {
    const double leeway =
        one.kind == Drawn::Kind::Image ? 0.3 * std::min(one.box.half.x, one.box.half.y) : 0;
    return one.kind == other.kind && one.canvas.half == other.canvas.half &&
           length(one.box.half - other.box.half) <= 0.75 + leeway;
}

bool hasSizeOf(const Drawn& one, const Drawn& other) {
    return one.kind != Drawn::Kind::Text && other.kind != Drawn::Kind::Text &&
           one.canvas.half == other.canvas.half && length(one.box.half - other.box.half) <= 0.75;
}

Picture withoutTrimmings(Picture shapes) {
    std::ranges::reverse(shapes);
    std::ranges::stable_sort(shapes, std::greater{},
                             [](const Drawn& each) { return each.box.half.x * each.box.half.y; });
    Picture kept;
    for (const Drawn& drawn : shapes) {
        if (std::ranges::none_of(
                kept, [&](const Drawn& each) { return contains(each.box, drawn.box.center); })) {
            kept.push_back(drawn);
        }
    }
    return kept;
}

std::optional<Bricks> bricksIn(const Picture& picture, const Rig& rig) {
    if (!rig.hasBricks() || nearestLike(picture, rig.ballLook, {}) == nullptr) {
        return std::nullopt;
    }
    Picture shapes;
    std::ranges::copy_if(picture, std::back_inserter(shapes), [&](const Drawn& drawn) {
        const auto isAlike = [&](const Drawn& look) { return hasSizeOf(look, drawn); };
        const auto faces = [&](const PaddleRig& each) { return each.faces(rig.inLab(drawn.box)); };
        const auto holds = [&](Box lane) { return contains(lane, rig.inLab(drawn.box).center); };
        return std::ranges::any_of(rig.brickLooks, isAlike) &&
               std::ranges::none_of(rig.lanes, holds) && overlap(drawn.canvas, drawn.box) &&
               std::ranges::all_of(rig.paddles, faces);
    });
    Bricks bricks;
    for (const Drawn& drawn : withoutTrimmings(std::move(shapes))) {
        bricks.push_back(rig.inLab(drawn.box));
    }
    // A game may draw them in any order.
    std::ranges::sort(bricks, {}, [](Box each) { return std::pair{each.center.y, each.center.x}; });
    return bricks;
}

const Drawn* nearestLike(const Picture& picture, const Drawn& drawn, Vec2 place) {
    const Drawn* nearest = nullptr;
    for (const Drawn& each : picture) {
        if (looksSame(each, drawn) &&
            (nearest == nullptr ||
             length(each.box.center - place) < length(nearest->box.center - place))) {
            nearest = &each;
        }
    }
    return nearest;
}

// Shapes that look the same are paired in the order in which they are drawn.
std::vector<Shift> shiftsBetween(const Picture& before, const Picture& after) {
    Picture arrived = missingFrom(before, after);
    std::vector<Shift> shifts;
    for (const Drawn& gone : missingFrom(after, before)) {
        const auto twin =
            std::ranges::find_if(arrived, [&](const Drawn& each) { return looksSame(gone, each); });
        if (twin != arrived.end()) {
            shifts.push_back({gone, twin->box.center - gone.box.center});
            arrived.erase(twin);
        }
    }
    return shifts;
}

Box clusterOf(Box start, const std::vector<Shift>& shifts) {
    for (std::size_t round = 0; round < std::min<std::size_t>(shifts.size(), 12); ++round) {
        for (const Shift& shift : shifts) {
            if (const Box box = shift.drawn.box; overlap(grown(start, 2.5), box)) {
                start = boxBetween(
                    {std::min(start.low().x, box.low().x), std::min(start.low().y, box.low().y)},
                    {std::max(start.high().x, box.high().x),
                     std::max(start.high().y, box.high().y)});
            }
        }
    }
    return start;
}

std::optional<Side> sideGuardedBy(Box box, Box canvas, double leastRatio) {
    for (const Side side : allSides) {
        const Axis along = alongAxis(side);
        const double share = box.half[along] / canvas.half[along];
        const double depth = depthInside(canvas, side, box.center) / canvas.half[other(along)];
        if (box.half[along] >= leastRatio * box.half[other(along)] && box.half[other(along)] > 0 &&
            share > 0.025 && share < 0.7 && depth > -0.05 && depth < 0.75) {
            return side;
        }
    }
    return std::nullopt;
}

double naturalOffset(double offset, double half) {
    const double nearest = std::ranges::min({0.0, half, -half}, {},
                                            [&](double each) { return std::abs(each - offset); });
    return std::abs(nearest - offset) <= 1.01 ? nearest : offset;
}

bool isNear(double value, double scale, Box box, Box canvas, Axis axis) {
    const double leeway = 1.5 * box.half[axis] + 0.04 * canvas.half[axis] + 10;
    return std::abs(value * scale - box.center[axis]) <= leeway ||
           std::abs(std::abs(value * scale) - std::abs(box.center[axis] - canvas.center[axis])) <=
               leeway;
}

} // namespace ponglab::probe
