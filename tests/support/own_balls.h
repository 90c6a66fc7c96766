// Balls in a box, as students write them, which print a log. It shares no code with the Lab:
// 640 × 480, centers, and px a frame.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>
#include <vector>

namespace ponglab::test {

enum class Stepping : std::uint8_t { VelocityFirst, PlaceFirst, MeanVelocity };
enum class AtFloor : std::uint8_t { Snaps, Mirrors, ChecksDirection, OnlyFlips, Nothing };
enum class AtBall : std::uint8_t { Passes, ChecksDirection, PushesApart, OnlyFlips, Sometimes };

struct OwnBalls {
    struct Body {
        double x = 100, y = 150, vx = 2.3, vy = 0, radius = 15;
    };

    double gravity = 0;
    double bounce = 1; // off the floor
    double drag = 1;
    Stepping stepping = Stepping::VelocityFirst;
    AtFloor atFloor = AtFloor::Snaps;
    AtBall atBall = AtBall::Passes;
    bool testsFirst = false;
    bool printsVelocity = true;
    bool roundsPrints = false;
    bool printsYUp = false;
    std::vector<Body> balls{Body{}};
    int meetings = 0;
    int frame = 0;

    void move(Body& ball) const {
        const double before = ball.vy;
        ball.vx *= drag;
        ball.vy = (ball.vy + gravity) * drag;
        ball.x += ball.vx;
        ball.y += stepping == Stepping::VelocityFirst ? ball.vy
                  : stepping == Stepping::PlaceFirst  ? before
                                                      : (before + ball.vy) / 2;
    }

    void testWalls(Body& ball) const {
        ball.vx = ball.x < ball.radius         ? std::abs(ball.vx)
                  : ball.x > 640 - ball.radius ? -std::abs(ball.vx)
                                               : ball.vx;
        ball.vy = ball.y < ball.radius && gravity == 0 ? std::abs(ball.vy) : ball.vy;
        const double depth = ball.y + ball.radius - 480;
        if (depth <= 0 || atFloor == AtFloor::Nothing) {
            return;
        }
        ball.vy *= ball.vy > 0 || atFloor == AtFloor::OnlyFlips ? -bounce : 1;
        ball.y -= atFloor == AtFloor::Snaps     ? depth
                  : atFloor == AtFloor::Mirrors ? depth * (1 + bounce)
                                                : 0;
    }

    // Each has its area for a mass.
    void meet(Body& a, Body& b) {
        const double distance = std::hypot(a.x - b.x, a.y - b.y);
        const double depth = a.radius + b.radius - distance;
        if (depth <= 0 || atBall == AtBall::Passes ||
            (atBall == AtBall::Sometimes && frame / 300 % 2 == 1)) {
            return;
        }
        const double nx = (a.x - b.x) / distance;
        const double ny = (a.y - b.y) / distance;
        const double parting = (a.vx - b.vx) * nx + (a.vy - b.vy) * ny;
        const double share = b.radius * b.radius / (a.radius * a.radius + b.radius * b.radius);
        const bool turns = parting < 0 || atBall == AtBall::OnlyFlips;
        const double change = turns ? -(atBall == AtBall::OnlyFlips ? 1.8 : 2) * parting : 0;
        const double push = atBall == AtBall::PushesApart ? depth : 0;
        meetings += turns ? 1 : 0;
        for (const auto& [ball, part] : {std::pair{&a, share}, {&b, share - 1}}) {
            ball->vx += change * part * nx;
            ball->vy += change * part * ny;
            ball->x += push * part * nx;
            ball->y += push * part * ny;
        }
    }

    void test() {
        for (std::size_t first = 0; first < balls.size(); ++first) {
            for (std::size_t second = first + 1; second < balls.size(); ++second) {
                meet(balls[first], balls[second]);
            }
        }
        std::ranges::for_each(balls, [&](Body& ball) { testWalls(ball); });
    }

    std::string header() const {
        std::string sizes;
        std::string names = "frame";
        for (std::size_t index = 0; index < balls.size(); ++index) {
            const std::string name = index == 0 ? "ball" : fmt::format("ball{}", index + 1);
            sizes += fmt::format("{}{}", index == 0 ? "" : ", ", 2 * balls[index].radius);
            names += fmt::format(",{0}_x,{0}_y", name);
            names += printsVelocity ? fmt::format(",{0}_vx,{0}_vy", name) : "";
        }
        return fmt::format("# court = [0, 0, 640, 480]\n# ball_size{} = [{}]\n{}\n",
                           balls.size() > 1 ? "s" : "", sizes, names);
    }

    std::string play(int frames) {
        std::string text = header();
        const auto shown = [&](double place) { return roundsPrints ? std::round(place) : place; };
        for (frame = 0; frame < frames; ++frame) {
            text += std::to_string(frame);
            for (const Body& ball : balls) {
                text +=
                    fmt::format(",{},{}", shown(ball.x), shown(printsYUp ? 480 - ball.y : ball.y));
                text += printsVelocity
                            ? fmt::format(",{},{}", ball.vx, printsYUp ? -ball.vy : ball.vy)
                            : "";
            }
            text += "\n";
            if (testsFirst) {
                test();
            }
            std::ranges::for_each(balls, [&](Body& ball) { move(ball); });
            if (!testsFirst) {
                test();
            }
        }
        return text;
    }
};

} // namespace ponglab::test
