#include "core/exam/pitch.h"

#include "core/explain/words.h"

namespace ponglab::probe {

ColliderId Pitch::firstAt(Side side) const {
    return rig.paddleOn(side) == nobody ? sideId(side) : paddleId(rig.paddleOn(side));
}

std::string Pitch::nameOf(ColliderId id) const {
    if (id.isObstacle()) {
        return translated("bricks");
    }
    return phrase(id.isPaddle() ? "{} paddle" : "{} wall", translated(ponglab::nameOf(sideOf(id))));
}

double Pitch::gapTo(ColliderId id, Vec2 ball) const {
    return id.isPaddle() ? gapsTo(id.paddle(), 0, ball).face
                         : depthInside(court, sideOf(id), ball) - radiusOn(sideOf(id));
}

PaddleGaps Pitch::gapsTo(int paddle, double place, Vec2 ball) const {
    const PaddleRig& own = rig.paddles[paddle];
    const Axis along = alongAxis(own.side);
    const Vec2 offset = ball - own.at(place).center;
    const Vec2 reach = own.half + rig.ballHalf;
    const double ahead = dot(offset, inward(own.side));
    return {ahead - reach[other(along)], -ahead - reach[other(along)],
            std::abs(offset[along]) - reach[along], offset[along]};
}

double Pitch::depthIn(int paddle, double place, Vec2 ball) const {
    const double rounding =
        rig.ballShape == BallShape::Circle ? std::min(rig.ballHalf.x, rig.ballHalf.y) : 0;
    const Box box = rig.paddles[paddle].at(place);
    return -separation(Shape{grown({box.center, box.half + rig.ballHalf}, -rounding), rounding},
                       ball)
                .distance;
}

double Pitch::roomToward(Side side) const {
    const ColliderId first = firstAt(side);
    const std::optional<TurnGaps>& line = lines[first.index];
    const double margin = line               ? std::max(line->shallowest, 0.0) + 1
                          : first.isPaddle() ? widestHabit()
                                             : 0.2 * rig.court[acrossAxis(side)];
    return (court.center + outward(side) * (gapTo(first, court.center) - margin))[acrossAxis(side)];
}

Box Pitch::roomAmongBricks() const {
    std::array<double, 4> bounds{};
    for (const Side side : allSides) {
        const double sign = isLowSide(side) ? -1 : 1;
        double bound = sign * roomToward(side);
        for (const Box brick : lines[firstAt(side).index] ? Bricks{} : bricks) {
            bound = std::max(bound, sign * brick.edge(side) - 2 * radiusOn(side));
        }
        bounds[indexOf(side)] = sign * bound;
    }
    return boxBetween({bounds[0], bounds[2]}, {bounds[1], bounds[3]});
}

Vec2 Pitch::openPlace() const {
    const Axis play = rig.playAxis();
    const auto roomAt = [&](Vec2 place) {
        double room =
            std::min(gapTo(firstAt(lowSide(play)), place), gapTo(firstAt(highSide(play)), place));
        for (const Bricks* some : {&bricks, &rig.lanes}) {
            for (const Box brick : *some) {
                room = std::min(room, std::abs((brick.center - place)[play]) - brick.half[play]);
            }
        }
        return room;
    };
    Vec2 best = court.center;
    for (int tenth = -9; tenth <= 9 && !bricks.empty(); ++tenth) {
        const Vec2 place = court.center + unit(play) * (court.half[play] * tenth / 10);
        best = roomAt(place) > roomAt(best) ? place : best;
    }
    return best;
}

double Pitch::brickSpacing() const {
    double widest = 0;
    for (const Axis axis : {Axis::X, Axis::Y}) {
        double least = INFINITY;
        for (const Box one : bricks) {
            for (const Box next : bricks) {
                const double gap = next.low()[axis] - one.high()[axis];
                least =
                    gap > -1 && overlapOn(other(axis), one, next) ? std::min(least, gap) : least;
            }
        }
        widest = std::isfinite(least) ? std::max(widest, least) : widest;
    }
    return widest;
}

Conventions Pitch::conventions() const {
    Conventions game = rig.conventions;
    const Box own = boxBetween(game.inGame(court.low()), game.inGame(court.high()));
    game.low = own.low();
    game.high = own.high();
    game.tickRate = std::clamp(std::round(1 / frameSeconds), 1.0, 10'000.0);
    for (const Side side : allSides) {
        const bool isBesidePlay =
            (acrossAxis(side) != rig.playAxis() || rig.hasBricks()) && rig.paddleOn(side) == nobody;
        const SideRole role = roles[indexOf(side)];
        game.walls[indexOf(side)] =
            role == SideRole::Wall || (role == SideRole::Unknown && isBesidePlay);
    }
    return game;
}

bool Course::isWhole() const {
    const auto isInteger = [](double value) { return std::abs(value - std::round(value)) < 1e-6; };
    return isInteger(step.x) && isInteger(step.y) && isInteger(2 * position.x) &&
           isInteger(2 * position.y);
}

Vec2 Course::placeNear(Vec2 wanted) const {
    Vec2 place = position;
    for (const Axis axis : {Axis::X, Axis::Y}) {
        if (std::abs(step[axis]) > 1e-9) {
            place[axis] += std::round((wanted - position)[axis] / step[axis]) * step[axis];
        }
    }
    return place;
}

Rows rowsOf(const Footage& footage, const Rig& rig) {
    Rows rows;
    for (const GameFrame& frame : footage.frames) {
        const std::size_t count = 2 + rig.paddles.size();
        if (frame.values.size() < count ||
            !std::all_of(frame.values.begin(),
                         frame.values.begin() + static_cast<std::ptrdiff_t>(count),
                         [](double value) { return std::abs(value) < 1e9; })) {
            break;
        }
        Row& row = rows.emplace_back(
            Row{{rig.ball[0].gauge.at(frame.values[0]), rig.ball[1].gauge.at(frame.values[1])},
                {},
                frame.seconds,
                frame.values.back(),
                bricksIn(frame.picture, rig)});
        for (std::size_t paddle = 0; paddle < rig.paddles.size(); ++paddle) {
            row.paddles[paddle] = rig.paddles[paddle].along.gauge.at(frame.values[2 + paddle]);
        }
    }
    return rows;
}

bool isDrawnAsRead(const Footage& footage, const Rig& rig, int paddle, int frames) {
    const Rows rows = rowsOf(footage, rig);
    int pictures = 0;
    int agreed = 0;
    for (int frame = 2; frame < std::min(frames + 1, static_cast<int>(rows.size())); ++frame) {
        const Picture& picture = footage.frames[frame].picture;
        // It may be drawn before it is moved, in parts, and on a screen that shakes.
        const auto shows = [&](const auto& placeIn, Vec2 half) {
            return std::ranges::any_of(picture, [&](const Drawn& drawn) {
                const Box box = rig.inLab(drawn.box);
                const auto holds = [&](const Row& row) {
                    return contains({box.center, half - box.half + Vec2{10, 10}}, placeIn(row));
                };
                return holds(rows[frame]) || holds(rows[frame - 1]);
            });
        };
        pictures += picture.empty() ? 0 : 1;
        agreed += shows([](const Row& row) { return row.ball; }, rig.ballHalf) &&
                          (paddle == nobody ||
                           shows(
                               [&](const Row& row) {
                                   return rig.paddles[paddle].at(row.paddles.at(paddle)).center;
                               },
                               rig.paddles[paddle].half))
                      ? 1
                      : 0;
    }
    return 3 * agreed >= 2 * pictures;
}

Bricks dropsIn(const Pitch& pitch, const Footage& footage) {
    Bricks drops;
    for (const Drawn& drawn : footage.lastPicture()) {
        const Box box = pitch.rig.inLab(drawn.box);
        if (drawn.kind != Drawn::Kind::Text && nearestLike(pitch.usual, drawn, {}) == nullptr &&
            length(box.half) >= 0.8 * length(pitch.rig.ballHalf) &&
            length(box.half) < 0.15 * length(pitch.court.half)) {
            drops.push_back(box);
        }
    }
    return drops;
}

bool arePaddlesAsUsual(const Pitch& pitch, const Footage& footage) {
    const Bricks drops = dropsIn(pitch, footage);
    return std::ranges::all_of(pitch.rig.paddles, [&](const PaddleRig& paddle) {
        const Axis across = acrossAxis(paddle.side);
        const auto isItsPart = [&](const Drawn& drawn) {
            const Box box = pitch.rig.inLab(drawn.box);
            return drawn.kind != Drawn::Kind::Text && !looksSame(drawn, pitch.rig.ballLook) &&
                   std::abs(box.center[across] - paddle.across) < 1.5 &&
                   std::abs(box.half[across] - paddle.half[across]) < 1.5;
        };
        const auto lengthIn = [&](const Picture& picture) {
            double sum = 0;
            for (const Drawn& drawn : picture) {
                sum += isItsPart(drawn) ? drawn.box.half[other(across)] : 0;
            }
            return sum;
        };
        return std::abs(lengthIn(footage.lastPicture()) - lengthIn(pitch.usual)) < 1 &&
               std::ranges::none_of(
                   drops,
                   [&](Box drop) {
                       return std::abs(drop.center[across] - paddle.across) <
                              0.3 * pitch.rig.court[across];
                   });
    });
}

std::optional<Course> courseAtEnd(std::span<const Row> rows) {
    std::vector<Vec2> steps;
    std::vector<int> frames; // from the end
    for (int back = 1; back < std::min<int>(static_cast<int>(rows.size()), 30) && steps.size() < 3;
         ++back) {
        if (const Vec2 step = rows[rows.size() - back].ball - rows[rows.size() - back - 1].ball;
            length(step) > 1e-9) {
            steps.push_back(step);
            frames.push_back(back);
        }
    }
    if (steps.size() < 3 || frames[0] > frames[2] - frames[1]) {
        return std::nullopt;
    }
    Course course{
        .position = rows.back().ball, .step = steps[0], .pace = (frames[2] - frames[0]) / 2.0};
    const double leeway = 0.12 * length(steps[0]) + (course.isWhole() ? 1.42 : 0);
    for (const Vec2 step : steps) {
        // With two timers, a frame may have two steps.
        const bool isMultiple = std::abs(cross(step, steps[0])) < 1e-6 * dot(step, steps[0]) &&
                                length(step) < 2.01 * length(steps[0]) &&
                                length(steps[0]) < 2.01 * length(step);
        if ((length(step - steps[0]) > leeway && !isMultiple) || step.x * steps[0].x < 0 ||
            step.y * steps[0].y < 0) {
            return std::nullopt;
        }
    }
    return course;
}

} // namespace ponglab::probe
