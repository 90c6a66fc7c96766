// A small Pong in the styles that students write, which prints a log. It shares no code with the
// Lab: 640 × 480, a square ball of 10, paddles of 10 × 80, corners, and px a frame.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <random>
#include <string>

namespace ponglab::test {

enum class Style : std::uint8_t {
    Sound,     // a box overlap, and a snap to the face
    Negates,   // a box overlap and no more: it sticks
    PastALine, // no far bound
};

struct OwnGame {
    Style style = Style::Sound;
    double speed = 5;
    double speedUp = 1;
    bool aims = false;        // the place of a hit sets vy
    bool testsFirst = false;  // and moves afterward
    bool wholePixels = false; // the position is cut at each step
    int pause = 0;            // frames before each serve
    double aimError = 60;
    double reach = 0;    // it turns so many px before a wall or a face
    bool lunges = false; // at the last moment, and so meets balls with its ends
    bool printsBallCenter = false;
    bool printsPaddleCenter = false;
    std::function<void(OwnGame&)> meddle; // at the end of each frame

    double x = 315, y = 235, vx = 0, vy = 0;
    std::array<double, 2> paddleX{30, 600}, paddleY{200, 200};
    int waiting = 0;
    double offset = 0;
    std::mt19937 dice{1};

    double random(double low, double high) {
        return low + (high - low) * static_cast<double>(dice() % 1000) / 1000;
    }

    void serve() {
        x = 315;
        y = 235;
        vx = dice() % 2 == 0 ? speed : -speed;
        vy = speed * random(-0.9, 0.9);
        offset = random(-aimError, aimError);
        waiting = pause;
    }

    bool hits(int side) const {
        if (style == Style::PastALine) {
            return (side == 0 ? x <= 40 : x + 10 >= 600) && y + 5 >= paddleY[side] &&
                   y + 5 <= paddleY[side] + 80;
        }
        return x < paddleX[side] + 10 + reach && paddleX[side] - reach < x + 10 &&
               y < paddleY[side] + 80 && paddleY[side] < y + 10;
    }

    void collide() {
        if ((y <= reach && vy < 0) || (y >= 470 - reach && vy > 0)) {
            vy = -vy;
            y = aims ? std::clamp(y, reach, 470 - reach) : y; // or a paddle could aim it out
        }
        for (const int side : {0, 1}) {
            if (!hits(side) || (style == Style::Sound && (side == 0) != (vx < 0))) {
                continue;
            }
            vx = -vx * speedUp;
            vy = aims ? (y + 5 - paddleY[side] - 40) / 45 * speed : vy;
            x = style != Style::Sound ? x : side == 0 ? 40 + reach : 590 - reach;
            offset = random(-aimError, aimError);
        }
    }

    void frame() {
        offset = lunges && (vx < 0 ? x < 45 : x > 585) ? 0 : offset;
        for (double& place : paddleY) {
            place = std::clamp(place + std::clamp(std::round(y - 35 + offset - place), -6.0, 6.0),
                               0.0, 400.0);
        }
        if (waiting > 0) {
            --waiting;
            return;
        }
        if (testsFirst) {
            collide();
        }
        x = wholePixels ? std::trunc(x + vx) : x + vx;
        y = wholePixels ? std::trunc(y + vy) : y + vy;
        if (!testsFirst) {
            collide();
        }
        if (x < -10 || x > 640) {
            serve();
        }
        if (meddle) {
            meddle(*this);
        }
    }

    // The pattern takes the frame, x, y, vx, vy, and each paddle's x and y.
    std::string rows(int frames, const std::string& pattern = "{},{},{},{},{},{},{},{},{}\n") {
        if (vx == 0) {
            serve();
        }
        std::string text;
        const double ball = printsBallCenter ? 5 : 0;
        const double paddle = printsPaddleCenter ? 5 : 0;
        for (int now = 0; now < frames; ++now) {
            text += fmt::format(fmt::runtime(pattern), now, x + ball, y + ball, vx, vy,
                                paddleX[0] + paddle, paddleY[0] + 8 * paddle, paddleX[1] + paddle,
                                paddleY[1] + 8 * paddle);
            frame();
        }
        return text;
    }
};

inline const std::string ownConventions = "# court = [0, 0, 640, 480]\n"
                                          "# walls = \"top,bottom\"\n"
                                          "# ball_shape = \"square\"\n"
                                          "# ball_size = 10\n"
                                          "# ball_anchor = \"corner\"\n"
                                          "# paddle_size = [10, 80]\n"
                                          "# paddle_anchor = \"corner\"\n"
                                          "# velocity = \"per-tick\"\n"
                                          "# tick_rate = 60\n";
// All that a student states.
inline const std::string ownSizes =
    "# court = [0, 0, 640, 480]\n# ball_size = 10\n# paddle_size = [10, 80]\n";
inline const std::string ownHeader =
    "tick,ball_x,ball_y,ball_vx,ball_vy,left_x,left_y,right_x,right_y\n";

// Into the top end of a standing paddle. It overlaps from tick 4 on, and then zigzags.
inline OwnGame stickyShot() {
    return {.style = Style::Negates, .x = 594, .y = 176, .vx = 1, .vy = 4};
}

inline std::string rowsWithStandingPaddles(OwnGame game, int frames) {
    std::string text;
    for (int now = 0; now < frames; ++now) {
        text +=
            fmt::format("{},{},{},{},{},30,200,600,200\n", now, game.x, game.y, game.vx, game.vy);
        game.x += game.vx;
        game.y += game.vy;
        game.collide();
    }
    return text;
}

} // namespace ponglab::test
