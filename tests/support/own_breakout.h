// A small Breakout in the styles that students write, which prints a log. It shares no code with
// the Lab: 640 × 480, a ball of 12, a paddle of 90 × 12, bricks of 56 × 20, and px a frame.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

namespace ponglab::test {

enum class BrickStyle : std::uint8_t {
    // Sound:
    LeastOverlap, // of two boxes, and away from the brick
    WhereItWas,   // a frame before
    Circle,       // the brick's nearest point, and a true normal
    AxisByAxis,   // moves along x and tests, then along y
    LooksAhead,   // tests the next place on each axis
    // Not so:
    AlwaysFlipsY,
    FlipsForEach, // by where it was, but once for each brick
    CenterOnly,
    NeverLeaves, // flips the axis of least overlap, whichever way the ball goes
};

enum class BrickLines : std::uint8_t { None, AtFirst, EachLevel, AndGone, EachFrame };

struct OwnBreakout {
    struct Brick {
        double x = 0, y = 0;
        int hits = 0; // that it can still take
    };
    static constexpr double width = 56, height = 20, radius = 6, paddleY = 440;

    BrickStyle style = BrickStyle::LeastOverlap;
    double speed = 4;
    double gap = 4;
    int hits = 1;
    bool testsFirst = false;
    bool snaps = false;
    bool oneAFrame = false;
    bool printsCenters = false;
    bool printsVelocity = true;
    bool roundsPrints = false;
    BrickLines lines = BrickLines::EachLevel;
    std::mt19937 dice{1};

    double x = 0, y = 0, vx = 0, vy = 0, paddleX = 320, aim = 0; // centers
    std::vector<Brick> bricks;
    std::vector<std::vector<bool>> standing; // in each row that was printed
    int brickHits = 0;
    std::vector<int> sideHits; // the frames in which a brick was hit from beside it
    std::string text;

    double random(double low, double high) {
        return low + (high - low) * static_cast<double>(dice() % 1000) / 1000;
    }

    void head(double angle) {
        vx = speed * std::sin(angle);
        vy = -speed * std::cos(angle);
        aim = random(-38, 38);
    }

    void serve() {
        x = 320;
        y = 300;
        head(random(-0.9, 0.9));
    }

    std::string placeOf(const Brick& brick) const {
        return fmt::format("{}, {}", brick.x - (printsCenters ? 0 : width / 2),
                           brick.y - (printsCenters ? 0 : height / 2));
    }

    void printBricks() {
        for (const Brick& brick : bricks) {
            text += brick.hits > 0 ? fmt::format("# brick = [{}, 56, 20]\n", placeOf(brick)) : "";
        }
    }

    void buildLevel() {
        const bool isFirst = bricks.empty();
        bricks.clear();
        for (int row = 0; row < 5; ++row) {
            for (int column = 0; column < 9; ++column) {
                bricks.push_back(
                    {320 + (column - 4) * (width + gap), 80 + row * (height + gap), hits});
            }
        }
        if (lines == BrickLines::EachLevel || lines == BrickLines::AndGone ||
            (isFirst && lines == BrickLines::AtFirst)) {
            printBricks();
        }
        serve();
    }

    static double overlapX(const Brick& brick, double at) {
        return width / 2 + radius - std::abs(at - brick.x);
    }
    static double overlapY(const Brick& brick, double at) {
        return height / 2 + radius - std::abs(at - brick.y);
    }
    static bool overlaps(const Brick& brick, double atX, double atY) {
        return brick.hits > 0 && overlapX(brick, atX) > 0 && overlapY(brick, atY) > 0;
    }

    void strike(Brick& brick) {
        ++brickHits;
        if (--brick.hits == 0 && lines == BrickLines::AndGone) {
            text += fmt::format("# gone = [{}]\n", placeOf(brick));
        }
    }

    void turnAway(const Brick& brick, bool alongX) {
        const double away = std::copysign(1.0, alongX ? x - brick.x : y - brick.y);
        (alongX ? vx : vy) = away * std::abs(alongX ? vx : vy);
        (alongX ? x : y) += snaps ? away * (alongX ? overlapX(brick, x) : overlapY(brick, y)) : 0;
    }

    bool bounceAsCircle(const Brick& brick) {
        const double dx = x - std::clamp(x, brick.x - width / 2, brick.x + width / 2);
        const double dy = y - std::clamp(y, brick.y - height / 2, brick.y + height / 2);
        const double distance = std::hypot(dx, dy);
        if (distance == 0) {
            turnAway(brick, overlapX(brick, x) < overlapY(brick, y));
        } else if (distance < radius) {
            const double into = std::min((vx * dx + vy * dy) / distance, 0.0);
            vx -= 2 * into * dx / distance;
            vy -= 2 * into * dy / distance;
            x += snaps ? dx / distance * (radius - distance) : 0;
            y += snaps ? dy / distance * (radius - distance) : 0;
        }
        return distance < radius;
    }

    // The boxes overlap. Returns whether the game calls it a hit.
    bool bounce(const Brick& brick, double wasY) {
        const bool leastAlongX = overlapX(brick, x) < overlapY(brick, y);
        switch (style) {
        case BrickStyle::Circle: return bounceAsCircle(brick);
        case BrickStyle::WhereItWas: turnAway(brick, overlapY(brick, wasY) > 0); break;
        case BrickStyle::FlipsForEach: (overlapY(brick, wasY) > 0 ? vx : vy) *= -1; break;
        case BrickStyle::NeverLeaves: (leastAlongX ? vx : vy) *= -0.7; break;
        case BrickStyle::AlwaysFlipsY: vy = -vy; break;
        case BrickStyle::CenterOnly:
            if (std::min(overlapX(brick, x), overlapY(brick, y)) <= radius) {
                return false;
            }
            (overlapY(brick, wasY) > radius ? vx : vy) *= -1;
            break;
        default: turnAway(brick, leastAlongX);
        }
        return true;
    }

    bool strikeAt(double atX, double atY) {
        bool struck = false;
        for (Brick& brick : bricks) {
            if (overlaps(brick, atX, atY) && !(struck && oneAFrame)) {
                strike(brick);
                struck = true;
            }
        }
        return struck;
    }

    void testBricks() {
        if (style == BrickStyle::LooksAhead) {
            vx = strikeAt(x + vx, y) ? -vx : vx;
            vy = strikeAt(x, y + vy) ? -vy : vy;
            if (strikeAt(x + vx, y + vy)) {
                vx = -vx;
                vy = -vy;
            }
            return;
        }
        const double wasY = y - vy;
        for (Brick& brick : bricks) {
            if (overlaps(brick, x, y) && bounce(brick, wasY)) {
                strike(brick);
                if (overlapY(brick, wasY) > 0) {
                    sideHits.push_back(static_cast<int>(standing.size()) - 1);
                }
                if (oneAFrame) {
                    return;
                }
            }
        }
    }

    void test() {
        vx = x < radius ? std::abs(vx) : x > 640 - radius ? -std::abs(vx) : vx;
        vy = y < radius ? std::abs(vy) : vy;
        if (vy > 0 && std::abs(x - paddleX) < 45 + radius && std::abs(y - paddleY) < 6 + radius) {
            head((x - paddleX) / 45);
        }
        if (style != BrickStyle::AxisByAxis) {
            testBricks();
        }
    }

    void move() {
        for (const bool alongX : {true, false}) {
            double& place = alongX ? x : y;
            double& velocity = alongX ? vx : vy;
            place += velocity;
            if (style == BrickStyle::AxisByAxis && strikeAt(x, y)) {
                place -= velocity;
                velocity = -velocity;
            }
        }
    }

    void printRow() {
        if (lines == BrickLines::EachFrame) {
            printBricks();
        }
        const auto shown = [&](double center, double half) {
            const double place = printsCenters ? center : center - half;
            return roundsPrints ? std::round(place) : place;
        };
        text += fmt::format("{},{},{},{}", shown(x, radius), shown(y, radius), shown(paddleX, 45),
                            shown(paddleY, 6));
        text += printsVelocity ? fmt::format(",{},{}\n", vx, vy) : "\n";
        std::vector<bool>& row = standing.emplace_back();
        std::ranges::transform(bricks, std::back_inserter(row),
                               [](const Brick& brick) { return brick.hits > 0; });
    }

    std::string play(int frames) {
        text = "# court = [0, 0, 640, 480]\n# ball_size = 12\n# paddle_size = [90, 12]\n";
        buildLevel();
        text += printsVelocity ? "x,y,paddle_x,paddle_y,dx,dy\n" : "x,y,paddle_x,paddle_y\n";
        for (int frame = 0; frame < frames; ++frame) {
            printRow();
            paddleX = std::clamp(paddleX + std::clamp(x + aim - paddleX, -3 * speed, 3 * speed),
                                 45.0, 595.0);
            testsFirst ? test() : move();
            testsFirst ? move() : test();
            if (std::ranges::count(bricks, 0, &Brick::hits) > 40) {
                buildLevel();
            } else if (y > 490) {
                serve();
            }
        }
        return text;
    }
};

} // namespace ponglab::test
