#include "core/discovery/discovery.h"

#include "core/discovery/nudging.h"
#include "core/discovery/waking.h"
#include "core/explain/words.h"
#include "core/parameters/input_error.h"

namespace ponglab::probe {
namespace {

constexpr int mostScreens = 4; // on which something moves

// The game's own coordinates are those of its ball's variables.
Conventions conventionsOf(const Rig& rig) {
    Conventions game{
        .high = rig.court, .shape = rig.ballShape, .ballSize = rig.ballHalf.x + rig.ballHalf.y};
    game.paddleSize = rig.paddles.front().half * 2;
    if (rig.hasOwnUnits) {
        const Gauge& x = rig.ball[0].gauge;
        const Gauge& y = rig.ball[1].gauge;
        game.yUp = y.scale < 0;
        game.ballAnchor =
            std::abs(x.offset - rig.ballHalf.x) < 0.01 ? Anchor::Corner : Anchor::Center;
        const double toCenter = game.toBallCenter().x;
        game.low = {toCenter - x.offset,
                    toCenter + (game.yUp ? y.offset - rig.court.y : -y.offset)};
        game.high = game.low + rig.court;
    }
    return game;
}

// From the screen's coordinates to the Lab's, in the game's own unit of length.
Rig rigOf(const FoundBall& ball, const FoundPaddles& found) {
    const Box canvas = ball.drawn.canvas;
    const double scale = ball.handles[0].gauge.scale;
    const bool isUsual = scale >= 0.2 && scale <= 8 &&
                         std::abs(std::abs(ball.handles[1].gauge.scale) / scale - 1) < 0.01;
    const double unit = isUsual ? scale : 1;
    const auto convert = [&](Handle& handle, Axis axis) {
        handle.gauge.offset = (handle.gauge.offset - canvas.low()[axis]) / unit;
        handle.gauge.scale = isUsual ? std::copysign(1.0, handle.gauge.scale) : handle.gauge.scale;
        for (Gauge& lever : handle.levers) {
            lever.scale = handle.gauge.scale;
        }
    };
    Rig rig{.court = canvas.half * 2 / unit,
            .screenCorner = canvas.low(),
            .screenScale = unit,
            .ballHalf = ball.drawn.box.half / unit,
            .ballShape =
                ball.drawn.kind == Drawn::Kind::Box ? BallShape::Square : BallShape::Circle,
            .ball = ball.handles,
            .paddles = found.paddles,
            .hasOwnUnits = isUsual,
            .isBallSure = ball.isSure,
            .doubt = found.doubt,
            .ballsMeet = ball.meetsAnother,
            .ballLook = ball.drawn};
    for (const Drawn& brick : found.bricks) {
        if (std::ranges::none_of(rig.brickLooks,
                                 [&](const Drawn& each) { return hasSizeOf(each, brick); })) {
            rig.brickLooks.push_back(brick);
        }
    }
    for (const Drawn& untested : found.untested) {
        const Box box = rig.inLab(untested.box);
        rig.lanes.push_back({box.center, box.half.with(Axis::X, 2 * rig.court.x)});
    }
    convert(rig.ball[0], Axis::X);
    convert(rig.ball[1], Axis::Y);
    for (PaddleRig& paddle : rig.paddles) {
        convert(paddle.along, alongAxis(paddle.side));
        paddle.half = paddle.half / unit;
        paddle.across = (paddle.across - canvas.low()[acrossAxis(paddle.side)]) / unit;
        paddle.stride /= unit;
        for (KeyTravel& travel : paddle.keys) {
            std::ranges::transform(travel.distances, travel.distances.begin(),
                                   [&](double each) { return each / unit; });
        }
    }
    rig.conventions = conventionsOf(rig);
    return rig;
}

Sighting sightingOf(const Baseline& baseline, const Picture& picture) {
    Sighting sighting{picture};
    for (const auto& [path, value] : baseline.start) {
        sighting.variables.push_back(path);
        if (baseline.later.at(path) != value) {
            sighting.changing.push_back(path);
        }
    }
    return sighting;
}

std::string unknownHintIn(const Hints& hints, const Paths& variables) {
    for (const std::string& name : hints.ball) {
        if (!name.empty() && std::ranges::count(variables, name) == 0) {
            return describeUnknown("variable", name, variables);
        }
    }
    return {};
}

} // namespace

Discovery discover(Link& link, const Game& game, std::uint32_t seed, const Hints& hints) {
    Stage stage(link, game, seed);
    Waker waker(stage, hints);
    Discovery found;
    for (int screen = 0; screen < mostScreens && !found.rig; ++screen) {
        const std::optional<int> span = waker.next();
        if (!span) {
            break;
        }
        const Baseline baseline(stage, *span);
        found.sighting = sightingOf(baseline, waker.picture());
        stage.isExperimenting = true;
        const std::optional<FoundBall> ball = findBall(baseline, hints);
        const FoundPaddles paddles = ball ? findPaddles(baseline, *ball) : FoundPaddles{};
        stage.isExperimenting = false;
        if (ball && !paddles.paddles.empty()) {
            found.rig = rigOf(*ball, paddles);
            found.rig->opening = stage.recipes().front();
            found.rig->brickCount =
                static_cast<int>(bricksIn(waker.picture(), *found.rig).value_or(Bricks{}).size());
        }
        const std::string unknown = unknownHintIn(hints, found.sighting.variables);
        found.whyNot =
            ball ? phrase("The ball seems to be at {} and {}, but no paddle was found: a long "
                          "shape near a side, which a key or a variable moves.",
                          ball->handles[0].gauge.path, ball->handles[1].gauge.path)
            : unknown.empty()
                ? translated("Something flies, but no pair of variables was found that moves it.")
                : unknown;
    }
    if (found.whyNot.empty()) {
        found.sighting.picture = waker.picture();
        found.whyNot =
            waker.picture().empty()
                ? translated("The game draws nothing that can be seen. It must use pygame, turtle, "
                             "a tkinter Canvas, a canvas's 2D context, p5.js or LÖVE.")
                : translated("No ball was seen to fly, after Space, Return, the arrows and clicks "
                             "on what is drawn.");
    }
    // That a click on Quit ends the game says nothing.
    const std::optional<Mishap>& mishap = stage.mishap();
    if (!found.rig && mishap && (mishap->why != "quits" || waker.endsByItself())) {
        found.mishap = mishap;
        found.whyNot = mishap->why != "quits" ? describe(*mishap)
                                              : phrase("{} No ball had flown by then. Name the "
                                                       "file that you start in order to play.",
                                                       describe(*mishap));
    }
    return found;
}

} // namespace ponglab::probe
