#include "core/discovery/nudging.h"
#include "core/log/table.h"

#include <span>

namespace ponglab::probe {
namespace {

constexpr std::size_t mostNudges = 90;

// A variable that carries a shape along one axis, and leaves its speed alone.
struct Carrier {
    Gauge gauge;
    Axis axis = Axis::X;
    Drawn drawn; // in the baseline's second frame
    Footage footage;
};

double nearestScale(double scale) {
    return std::abs(std::abs(scale) - 1) < 0.12 ? std::copysign(1.0, scale) : scale;
}

std::optional<Carrier> carrierOf(const Baseline& baseline, const Nudge& nudge, Footage footage,
                                 const Hints& hints) {
    // An entry of the ball's trail is passed on to the next one.
    if (!(std::abs(baseline.gainOf(footage, nudge.path) / nudge.amount - 1) < 0.25)) {
        return std::nullopt;
    }
    const std::vector<Shift> last = baseline.shiftsIn(footage, Baseline::frames - 1);
    std::optional<Carrier> biggest;
    for (const Shift& shift : baseline.shiftsIn(footage, 1)) {
        const Axis axis = shift.isAlong(Axis::X) ? Axis::X : Axis::Y;
        const bool lasts = std::ranges::any_of(last, [&](const Shift& later) {
            return looksSame(shift.drawn, later.drawn) && length(later.by - shift.by) <= 1.5;
        });
        if (shift.isAlong(axis) && lasts && mayBeBall(shift.drawn, hints) &&
            (!biggest || shift.drawn.box.half.x >= biggest->drawn.box.half.x)) {
            biggest = {
                {nudge.path, nearestScale(shift.by[axis] / nudge.amount)}, axis, shift.drawn};
        }
    }
    if (biggest) {
        biggest->footage = std::move(footage);
    }
    return biggest;
}

std::vector<Carrier> carriersAmong(const Baseline& baseline, const std::vector<Nudge>& nudges,
                                   const Hints& hints) {
    std::vector<Footage> all = baseline.nudged(nudges);
    std::vector<Carrier> carriers;
    for (std::size_t index = 0; index < nudges.size(); ++index) {
        if (std::optional<Carrier> carrier =
                carrierOf(baseline, nudges[index], std::move(all[index]), hints)) {
            carriers.push_back(std::move(*carrier));
        }
    }
    return carriers;
}

bool namesBall(const std::string& path) {
    const std::string plain = plainName(path);
    return std::ranges::any_of(
        std::array{"bal", "bol", "pelota", "puck", "pall", "pilka"},
        [&](const char* word) { return plain.find(word) != std::string::npos; });
}

// Each is put back by a few times what it has changed, to where the ball has room.
std::vector<Nudge> nudgesOfChanging(const Baseline& baseline, const Hints& hints) {
    std::vector<Nudge> nudges;
    for (const auto& [path, value] : baseline.start) {
        const double change = baseline.later.at(path) - value;
        const bool isAllowed = hints.ball[0].empty() || std::ranges::count(hints.ball, path) > 0;
        if (change != 0 && std::isfinite(change) && isAllowed) {
            nudges.push_back({path, std::abs(change) >= 1 ? std::round(-2 * change) : -2 * change});
        }
    }
    std::ranges::stable_sort(nudges, {}, [](const Nudge& nudge) {
        return std::pair{!namesBall(nudge.path), nudge.path.size() / 8};
    });
    nudges.resize(std::min(nudges.size(), mostNudges));
    return nudges;
}

// The ball may be flying level, so that its other coordinate has not changed.
std::optional<Carrier> carrierAcross(const Baseline& baseline, const Carrier& known,
                                     const Hints& hints) {
    const Axis axis = other(known.axis);
    const double unit = std::abs(known.gauge.scale);
    const double amount = unit > 8 ? 16 / unit : std::ceil(16 / unit);
    std::vector<Nudge> nudges;
    for (const auto& [path, value] : baseline.start) {
        if (path != known.gauge.path &&
            (hints.ball[1].empty() || std::ranges::count(hints.ball, path) > 0)) {
            nudges.push_back({path, amount});
        }
    }
    std::ranges::stable_sort(nudges, std::greater{}, [&](const Nudge& nudge) {
        return std::pair{
            isNear(baseline.start.at(nudge.path), unit, known.drawn.box, known.drawn.canvas, axis),
            kinship(nudge.path, known.gauge.path)};
    });
    for (std::size_t first = 0, count = 2; first < std::min(nudges.size(), mostNudges);
         first += count, count *= 2) {
        const auto some = std::span(nudges).subspan(first, std::min(count, nudges.size() - first));
        for (Carrier& carrier : carriersAmong(baseline, {some.begin(), some.end()}, hints)) {
            if (carrier.axis == axis && carrier.drawn.box.center == known.drawn.box.center) {
                return std::move(carrier);
            }
        }
    }
    return std::nullopt;
}

// A computer's paddle keeps beside the ball too. Its variable moves a shape, and not the ball.
bool movesAnotherShape(const Baseline& baseline, const Gauge& lever, const Carrier& ball) {
    const Box canvas = ball.drawn.canvas;
    const double toMiddle = std::copysign(0.3 * canvas.half[ball.axis],
                                          (canvas.center - ball.drawn.box.center)[ball.axis]);
    const std::vector<Shift> shifts = baseline.shiftsIn(
        baseline.nudged({{lever.path, std::round(toMiddle / lever.scale)}}).front(), 1);
    return std::ranges::any_of(shifts,
                               [&](const Shift& each) {
                                   return sideGuardedBy(each.drawn.box, canvas, 1.8).has_value();
                               }) &&
           std::ranges::none_of(
               shifts, [&](const Shift& each) { return looksSame(each.drawn, ball.drawn); });
}

// A game may keep a position twice: as a float and in a Rect, or in a sprite and in its own
// numbers.
Handle handleOf(const Baseline& baseline, const Carrier& own, const Carrier& across) {
    Handle handle{own.gauge, {own.gauge}};
    const auto changeOf = [&](const std::string& path) {
        return baseline.later.at(path) - baseline.start.at(path);
    };
    const double gain = baseline.gainOf(own.footage, own.gauge.path);
    const double pixel = 1 / std::abs(own.gauge.scale);
    const auto keepsBeside = [&](const std::string& path, const Carrier& carrier) {
        const std::string& known = carrier.gauge.path;
        return path != known && std::abs(changeOf(path) - changeOf(known)) <= 1.01 * pixel &&
               std::abs(baseline.start.at(path) - baseline.start.at(known)) <=
                   (2 * carrier.drawn.box.half[carrier.axis] + 1) * pixel +
                       std::abs(changeOf(path));
    };
    for (const auto& [path, value] : baseline.start) {
        const bool follows = std::abs(baseline.gainOf(own.footage, path) - gain) <= 1.01 * pixel;
        // On a diagonal, only its name tells which coordinate it is.
        const bool movesBeside =
            std::abs(changeOf(path)) >= 2 * pixel && baseline.gainOf(own.footage, path) == 0 &&
            (!keepsBeside(path, across) || path.back() == own.gauge.path.back());
        if (keepsBeside(path, own) && (follows || movesBeside) &&
            baseline.gainOf(across.footage, path) == 0 &&
            !movesAnotherShape(baseline, {path, own.gauge.scale}, own)) {
            handle.levers.push_back({path, own.gauge.scale});
        }
    }
    return handle;
}

// Whether the ball is drawn before or after it is moved shows only where its step changes. So it is
// sent to an edge.
Footage footageOfTurn(const Baseline& baseline, const FoundBall& ball) {
    const auto stepOn = [&](Axis axis) {
        const Gauge& gauge = ball.handles[static_cast<int>(axis)].gauge;
        return gauge.scale * (baseline.later.at(gauge.path) - baseline.start.at(gauge.path)) /
               baseline.span;
    };
    const Axis axis =
        std::abs(stepOn(Axis::Y)) > 0.4 * std::abs(stepOn(Axis::X)) ? Axis::Y : Axis::X;
    const Handle& handle = ball.handles[static_cast<int>(axis)];
    const double step = stepOn(axis);
    const Box canvas = ball.drawn.canvas;
    const double room =
        depthInside(canvas, step < 0 ? lowSide(axis) : highSide(axis), ball.drawn.box.center);
    const double near = std::min(room, 0.3 * canvas.half[axis]);
    Take take(0);
    take.seed(0).watch({ball.handles[0].gauge.path, ball.handles[1].gauge.path});
    if (std::abs(step) < 0.5) {
        return baseline.stage.play(take.read().listShapes().step(4));
    }
    handle.move(take, baseline.start,
                handle.placeIn(baseline.start) + std::floor((room - near) / std::abs(step)) * step);
    return baseline.stage.play(
        take.read().listShapes().step(static_cast<int>(near / std::abs(step)) + 4));
}

void fitOffsets(const Baseline& baseline, FoundBall& ball) {
    const Footage usual =
        baseline.stage.play(Take(0)
                                .seed(0)
                                .watch({ball.handles[0].gauge.path, ball.handles[1].gauge.path})
                                .read()
                                .step(2));
    const Footage turning = footageOfTurn(baseline, ball);
    const auto scaled = [&](const GameFrame& frame) {
        return Vec2{frame.values.at(0) * ball.handles[0].gauge.scale,
                    frame.values.at(1) * ball.handles[1].gauge.scale};
    };
    double leastMisfit = INFINITY;
    for (int lag = 0; lag < 2 && usual.frames.size() == 3; ++lag) {
        const Vec2 raw = ball.drawn.box.center - scaled(usual.frames[2 - lag]);
        const Vec2 offset{naturalOffset(raw.x, ball.drawn.box.half.x),
                          naturalOffset(raw.y, ball.drawn.box.half.y)};
        // With no turn to go by, the plainer offset wins.
        double misfit = 0.1 * length(offset) + (offset.x == offset.y ? 0 : 2);
        for (std::size_t frame = 2; frame < turning.frames.size(); ++frame) {
            const Vec2 place = scaled(turning.frames[frame - lag]) + offset;
            const Drawn* seen = nearestLike(turning.frames[frame].picture, ball.drawn, place);
            misfit +=
                seen == nullptr ? 0 : std::clamp(length(seen->box.center - place) - 1.5, 0.0, 10.0);
        }
        if (misfit < leastMisfit) {
            leastMisfit = misfit;
            ball.lag = lag;
            ball.handles[0].gauge.offset = offset.x;
            ball.handles[1].gauge.offset = offset.y;
        }
    }
}

// The ball is put against another from each side, to see whether that one keeps to its way.
bool meets(const Baseline& baseline, const FoundBall& ball, const Carrier& another) {
    std::vector<Take> takes;
    for (const Side side : allSides) {
        Take take = Take(0).seed(0).watch({});
        ball.move(take, baseline.start,
                  another.drawn.box.center + outward(side) * ball.drawn.box.half.x);
        takes.push_back(take.step(Baseline::frames).listVariables());
    }
    return std::ranges::any_of(baseline.stage.play(takes), [&](const Footage& footage) {
        // A goal may put both back.
        return std::abs(baseline.gainOf(footage, another.gauge.path)) > 0 &&
               length(ball.placeIn(footage.variables) - another.drawn.box.center) <
                   3 * ball.drawn.box.half.x + 2 * Baseline::frames * length(ball.stepIn(baseline));
    });
}

} // namespace

std::optional<FoundBall> findBall(const Baseline& baseline, const Hints& hints) {
    const std::vector<Carrier> carriers =
        carriersAmong(baseline, nudgesOfChanging(baseline, hints), hints);
    if (carriers.empty()) {
        return std::nullopt;
    }
    const Carrier& first = *std::ranges::max_element(carriers, {}, [](const Carrier& each) {
        const bool isListed = each.gauge.path.find("].") != std::string::npos;
        return std::tuple{namesBall(each.gauge.path) && !isListed, each.drawn.box.half.x,
                          namesBall(each.gauge.path)};
    });
    const auto isSameShape = [&](const Carrier& each) {
        return each.drawn.box.center == first.drawn.box.center;
    };
    const auto changing = std::ranges::find_if(carriers, [&](const Carrier& each) {
        return each.axis != first.axis && isSameShape(each);
    });
    const std::optional<Carrier> second =
        changing != carriers.end() ? *changing : carrierAcross(baseline, first, hints);
    if (!second) {
        return std::nullopt;
    }
    FoundBall ball{first.drawn};
    ball.handles[static_cast<int>(first.axis)] = handleOf(baseline, first, *second);
    ball.handles[static_cast<int>(second->axis)] = handleOf(baseline, *second, first);
    ball.isSure = std::ranges::all_of(carriers, isSameShape);
    fitOffsets(baseline, ball);
    const auto another = std::ranges::find_if(carriers, [&](const Carrier& each) {
        return looksSame(each.drawn, first.drawn) && !overlap(each.drawn.box, first.drawn.box);
    });
    ball.meetsAnother = another != carriers.end() && meets(baseline, ball, *another);
    return ball;
}

} // namespace ponglab::probe
