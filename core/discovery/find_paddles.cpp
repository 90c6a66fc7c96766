#include "core/discovery/nudging.h"
#include "core/explain/words.h"

#include <span>

namespace ponglab::probe {
namespace {

constexpr int framesOfTravel = 8;

// Q is often the way out, and P a pause. So the second group is tried only if it is needed.
constexpr std::array usualKeys{"w", "s", "up", "down", "left", "right", "a", "d"};
constexpr std::array rarerKeys{"z", "i", "k", "o", "l", "e", "j", "m", "x", "u", "p"};

class PaddleFinder {
public:
    PaddleFinder(const Baseline& baseline, const FoundBall& ball)
        : baseline_(baseline), ball_(ball), canvas_(ball.drawn.canvas) {}

    std::vector<PaddleRig> paddles;

    void tryKeys(std::span<const char* const> keys) {
        const int held = std::clamp(baseline_.span, 3, 40);
        const auto takeWith = [&](const char* key) {
            Take take = Take(0).seed(0).watch({});
            return (key == nullptr ? take.step(held)
                                   : take.key(key, true).step(held).key(key, false))
                .step(1)
                .listShapes()
                .step(1)
                .listVariables();
        };
        std::vector<Take> takes{takeWith(nullptr)};
        std::ranges::transform(keys, std::back_inserter(takes), takeWith);
        const std::vector<Footage> all = baseline_.stage.play(takes);
        for (std::size_t index = 1; index < all.size(); ++index) {
            if (!all[0].mishap && !all[index].mishap) {
                noteKey(keys[index - 1], all[0], all[index]);
            }
        }
    }

    // The computer's paddle, and one that follows the mouse.
    void tryVariables(const Picture& bricks, std::string& doubt) {
        Picture picture = baseline_.footage.frames.at(1).picture;
        std::erase_if(picture, [&](const Drawn& drawn) {
            return std::ranges::any_of(bricks, [&](const Drawn& brick) {
                return overlap(brick.box, drawn.box) ||
                       (!paddles.empty() && hasSizeOf(brick, drawn));
            });
        });
        std::optional<Side> unheld;
        int tried = 0;
        for (const Drawn& drawn : picture) {
            const std::optional<Side> side = sideGuardedBy(drawn.box, canvas_, 1.8);
            const bool fits =
                side && isOnCourt(drawn) && paddleOn(*side) == nullptr &&
                (paddles.empty() || acrossAxis(*side) == acrossAxis(paddles.front().side));
            if (fits && ++tried <= 8 && !takeHold(drawn, *side) && !paddles.empty() &&
                length(drawn.box.half - paddles.front().half) < 0.3 * length(drawn.box.half) &&
                !takeByLikeness(drawn, *side)) {
                unheld = side;
            }
        }
        if (unheld && paddleOn(*unheld) == nullptr) {
            doubt = phrase("No variable was found that moves the {} paddle, so it was not tested.",
                           translated(nameOf(*unheld)));
        }
    }

    void measure(PaddleRig& paddle) const {
        const Gauge& gauge = paddle.along.gauge;
        std::vector<Take> takes{Take(0).seed(0).watch({gauge.path}).read().step(framesOfTravel)};
        for (const KeyTravel& travel : paddle.keys) {
            Take take = Take(0).seed(0).watch({gauge.path});
            paddle.along.move(take, baseline_.start,
                              paddle.along.placeIn(baseline_.start) +
                                  std::round(canvas_.center[alongAxis(paddle.side)] -
                                             paddle.along.placeIn(baseline_.start)));
            takes.push_back(take.key(travel.key, true).read().step(framesOfTravel));
        }
        const std::vector<Footage> all = baseline_.stage.play(takes);
        std::set<double> strides;
        for (std::size_t index = 1; index < all.size(); ++index) {
            const std::vector<GameFrame>& frames = all[index].frames;
            std::vector<double>& distances = paddle.keys[index - 1].distances;
            for (std::size_t frame = 1; frame < frames.size(); ++frame) {
                const auto valueAt = [&](std::size_t at) {
                    return frames[at].values.at(0) * gauge.scale;
                };
                distances.push_back(valueAt(frame) - valueAt(0));
                strides.insert(std::round(std::abs(valueAt(frame) - valueAt(frame - 1)) * 1e6) /
                               1e6);
            }
        }
        std::erase_if(paddle.keys, [](const KeyTravel& each) {
            return each.distances.size() < 2 || !(std::abs(each.distances.back()) > 0);
        });
        strides.erase(0);
        paddle.stride =
            strides.size() == 1 && *strides.begin() < paddle.half[alongAxis(paddle.side)] * 1.5
                ? *strides.begin()
                : 0;
        paddle.movesItself =
            paddle.keys.empty() &&
            (paddle.movesItself || std::ranges::any_of(all[0].frames, [&](const GameFrame& frame) {
                 return frame.values != all[0].frames[0].values;
             }));
    }

private:
    PaddleRig* paddleOn(Side side) {
        const auto found = std::ranges::find(paddles, side, &PaddleRig::side);
        return found == paddles.end() ? nullptr : &*found;
    }

    bool isOnCourt(const Drawn& drawn) const {
        return drawn.kind != Drawn::Kind::Text && drawn.canvas.half == canvas_.half;
    }

    double scaleOn(Axis axis) const { return ball_.handles[static_cast<int>(axis)].gauge.scale; }

    bool isBalls(const std::string& path) const {
        return std::ranges::any_of(ball_.handles, [&](const Handle& handle) {
            return std::ranges::count(handle.levers, path, &Gauge::path) > 0;
        });
    }

    // How unlike a coordinate of this box a value is.
    double misfitOf(double value, Box box, Axis axis) const {
        const double offset = box.center[axis] - value * scaleOn(axis);
        return std::max(std::abs(offset) - box.half[axis], 0.0);
    }

    // The paddle may be on the move, so the variable is read in the frame that was drawn.
    void add(Side side, Box box, Handle handle, int frames) {
        const Axis along = alongAxis(side);
        const Footage footage =
            baseline_.stage.play(Take(0).seed(0).watch({handle.gauge.path}).read().step(frames));
        if (std::ssize(footage.frames) > frames) {
            const double value = footage.frames[frames - ball_.lag].values.at(0);
            handle.gauge.offset =
                naturalOffset(box.center[along] - value * handle.gauge.scale, box.half[along]);
            paddles.push_back({side, box.half, box.center[other(along)], std::move(handle)});
        }
    }

    Handle movedWith(Box box, Axis along, double distance, const Values& usual,
                     const Values& changed) const {
        std::vector<std::pair<double, std::string>> movers;
        for (const auto& [path, value] : usual) {
            const double gain =
                changed.contains(path) ? (changed.at(path) - value) * scaleOn(along) : 0;
            if (std::abs(gain - distance) <= std::max(0.35 * std::abs(distance), 1.0) &&
                !isBalls(path) && baseline_.start.contains(path)) {
                // Of a float and the Rect that is made from it, the Rect is what is drawn.
                movers.emplace_back(std::floor(misfitOf(value, box, along) / 30), path);
            }
        }
        std::ranges::stable_sort(
            movers, {}, [](const auto& each) { return std::pair{each.first, each.second.size()}; });
        Handle handle;
        for (const auto& [misfit, path] : movers) {
            if (misfit <= movers.front().first + 1) {
                handle.levers.push_back({path, scaleOn(along)});
            }
        }
        handle.gauge = handle.levers.empty() ? Gauge{} : handle.levers.front();
        return handle;
    }

    void noteKey(const char* key, const Footage& usual, const Footage& pressed) {
        const auto ballKeepsOn = [&](const Handle& handle) {
            return handle.placeIn(usual.variables) == handle.placeIn(pressed.variables);
        };
        if (!std::ranges::all_of(ball_.handles, ballKeepsOn)) {
            return; // it is a pause or a new serve
        }
        std::vector<Shift> shifts =
            shiftsBetween(usual.frames.back().picture, pressed.frames.back().picture);
        for (const Shift& shift : shifts) {
            const Box part = wholeOf(shift.drawn, usual.frames.back().picture);
            const Box box = clusterOf(part, shifts);
            const std::optional<Side> side = sideGuardedBy(box, canvas_, 1.2);
            if (!side || !isOnCourt(shift.drawn) || !shift.isAlong(alongAxis(*side))) {
                continue;
            }
            const Axis along = alongAxis(*side);
            Drawn moved = shift.drawn;
            moved.box.center += shift.by;
            const double distance =
                (wholeOf(moved, pressed.frames.back().picture).center - part.center)[along];
            Handle handle = movedWith(box, along, distance, usual.variables, pressed.variables);
            if (paddleOn(*side) == nullptr && !handle.levers.empty()) {
                add(*side, box, std::move(handle), static_cast<int>(usual.frames.size()));
            }
            if (PaddleRig* paddle = paddleOn(*side);
                paddle != nullptr && std::ranges::count(paddle->keys, key, &KeyTravel::key) == 0) {
                paddle->keys.push_back({key});
            }
        }
    }

    // A paddle that is a row of squares seems to have moved only its first and last.
    static Box wholeOf(const Drawn& part, const Picture& picture) {
        std::vector<Shift> parts;
        for (const Drawn& drawn : picture) {
            if (looksSame(drawn, part) && (drawn.box.center.x == part.box.center.x ||
                                           drawn.box.center.y == part.box.center.y)) {
                parts.push_back({drawn});
            }
        }
        return clusterOf(part.box, parts);
    }

    std::vector<Nudge> nudgesFor(const Drawn& drawn, Axis along) const {
        const double toMiddle = std::copysign(0.3 * canvas_.half[along],
                                              canvas_.center[along] - drawn.box.center[along]);
        const double amount = toMiddle / scaleOn(along);
        std::vector<Nudge> nudges;
        for (const auto& [path, value] : baseline_.start) {
            const bool isTaken =
                isBalls(path) || std::ranges::any_of(paddles, [&](const PaddleRig& each) {
                    return each.along.gauge.path == path;
                });
            if (!isTaken && (isNear(value, scaleOn(along), drawn.box, canvas_, along) ||
                             path.starts_with("mouse."))) {
                nudges.push_back({path, std::abs(amount) > 10 ? std::round(amount) : amount});
            }
        }
        std::ranges::stable_sort(nudges, {}, [&](const Nudge& nudge) {
            return std::pair{!nudge.path.starts_with("mouse."),
                             misfitOf(baseline_.start.at(nudge.path), drawn.box, along)};
        });
        nudges.resize(std::min<std::size_t>(nudges.size(), 24));
        // One that is glued to the ball can only be watched.
        nudges.push_back(
            {ball_.handles[static_cast<int>(along)].gauge.path, std::round(amount / 2)});
        return nudges;
    }

    // None, unless the nudge has moved this paddle, and in a way that shows where it is.
    std::vector<Shift> partsMovedBy(const Nudge& nudge, const Footage& footage, const Drawn& drawn,
                                    Axis along) const {
        std::vector<Shift> shifts = baseline_.shiftsIn(footage, 1);
        const double wanted = nudge.amount * scaleOn(along);
        // One that only chases the ball is not where the ball is.
        const double leeway = isBalls(nudge.path) ? 0.1 : 0.6;
        std::erase_if(shifts, [&](const Shift& each) {
            return !each.isAlong(along) || std::abs(each.by[along] / wanted - 1) > leeway ||
                   looksSame(each.drawn, ball_.drawn);
        });
        const auto isIt = [&](const Shift& each) {
            return each.drawn.box.center == drawn.box.center;
        };
        const auto isAside = [&](const Shift& each) {
            return !overlap(grown(drawn.box, 40), each.drawn.box);
        };
        const auto isSteered = [&](const Handle& ball) {
            return baseline_.gainOf(footage, ball.gauge.path) != 0;
        };
        const bool movesMore =
            std::ranges::any_of(shifts, isAside) || std::ranges::any_of(ball_.handles, isSteered);
        return std::ranges::none_of(shifts, isIt) ||
                       (movesMore && !isBalls(nudge.path) && !nudge.path.starts_with("mouse."))
                   ? std::vector<Shift>{}
                   : shifts;
    }

    bool takeHold(const Drawn& drawn, Side side) {
        const Axis along = alongAxis(side);
        const std::vector<Nudge> nudges = nudgesFor(drawn, along);
        const std::vector<Footage> all = baseline_.nudged(nudges);
        for (std::size_t index = 0; index < nudges.size(); ++index) {
            const std::vector<Shift> shifts = partsMovedBy(nudges[index], all[index], drawn, along);
            if (shifts.empty()) {
                continue;
            }
            const Gauge lever{nudges[index].path, scaleOn(along)};
            const Box box = clusterOf(drawn.box, shifts);
            Handle handle =
                movedWith(box, along, baseline_.gainOf(all[index], lever.path) * lever.scale,
                          baseline_.footage.variables, all[index].variables);
            const auto own = std::ranges::find_if(
                handle.levers, [](const Gauge& each) { return !each.path.starts_with("mouse."); });
            // The paddle's own variable may be made anew in each frame, from the ball's or from a
            // margin of error.
            const bool isMouse = lever.path.starts_with("mouse.");
            const bool isOwn = own == handle.levers.end() ||
                               std::ranges::count(handle.levers, lever.path, &Gauge::path) > 0;
            handle.gauge = own != handle.levers.end() && (isMouse || !isOwn) ? *own : lever;
            handle.levers = isBalls(lever.path) || !(isOwn || isMouse) ? std::vector<Gauge>{}
                            : handle.levers.empty()                    ? std::vector{lever}
                                                                       : handle.levers;
            add(side, box, std::move(handle), 2);
            if (PaddleRig* paddle = paddleOn(side)) {
                paddle->movesItself = !isMouse && followsBall(paddle->along.gauge.path, all.back());
            }
            return true;
        }
        return false;
    }

    // The computer may put its paddle back at once. Its variables are then those that are named
    // like the other paddle's, and that hold its place.
    bool takeByLikeness(const Drawn& drawn, Side side) {
        const Axis along = alongAxis(side);
        const Handle known = paddles.front().along;
        const Values& values = baseline_.footage.variables;
        const auto holdsPlace = [&](double value, Axis axis) {
            const double offset = drawn.box.center[axis] - value * scaleOn(axis);
            return naturalOffset(offset, drawn.box.half[axis]) != offset || offset == 0 ||
                   std::abs(offset) == drawn.box.half[axis];
        };
        const auto lastPartOf = [](const std::string& path) {
            return path.substr(path.find_last_of(".[") + 1);
        };
        Handle handle;
        for (const auto& [path, value] : values) {
            const std::string owner = path.substr(0, path.size() - lastPartOf(path).size());
            const bool hasItsLane = std::ranges::any_of(values, [&](const auto& each) {
                return each.first.starts_with(owner) && holdsPlace(each.second, other(along));
            });
            const bool isAlike =
                std::ranges::any_of(known.levers, [&, &name = path](const Gauge& each) {
                    return lastPartOf(each.path) == lastPartOf(name);
                });
            if (isAlike && hasItsLane && misfitOf(value, drawn.box, along) < 20 && !isBalls(path) &&
                std::ranges::count(known.levers, path, &Gauge::path) == 0) {
                handle.levers.push_back({path, scaleOn(along)});
            }
        }
        if (handle.levers.empty()) {
            return false;
        }
        handle.gauge = handle.levers.back();
        add(side, drawn.box, std::move(handle), 2);
        paddles.back().movesItself = paddles.back().movesItself || paddles.back().side == side;
        return true;
    }

    bool followsBall(const std::string& path, const Footage& withBallMoved) const {
        return baseline_.gainOf(withBallMoved, path) != 0;
    }

    const Baseline& baseline_;
    const FoundBall& ball_;
    Box canvas_;
};

} // namespace

FoundPaddles findPaddles(const Baseline& baseline, const FoundBall& ball) {
    PaddleFinder finder(baseline, ball);
    finder.tryKeys(usualKeys);
    if (finder.paddles.size() < 2) {
        finder.tryKeys(rarerKeys);
    }
    const FoundBricks bricks = findBricks(baseline, ball, finder.paddles);
    FoundPaddles found{.bricks = bricks.breaking, .untested = bricks.moving};
    finder.tryVariables(bricks.breaking.empty() ? bricks.lasting : bricks.breaking, found.doubt);
    if (bricks.breaking.empty() && !bricks.lasting.empty() && finder.paddles.size() == 1) {
        found.untested = bricks.lasting;
        found.doubt = phrase("{} shapes stand like bricks, but none went when the ball was put "
                             "into it. So they were not tested.",
                             bricks.lasting.size());
    } else if (!bricks.moving.empty()) {
        found.doubt = translated("What moves among the bricks was not tested.");
    }
    for (PaddleRig& paddle : finder.paddles) {
        finder.measure(paddle);
    }
    std::ranges::sort(finder.paddles, {}, &PaddleRig::side);
    found.paddles = std::move(finder.paddles);
    return found;
}

} // namespace ponglab::probe
