// Your own Pong physics, for Pong Lab to play, referee and check.
//
//     g++ -std=c++17 -o pong pong.cpp
//     ponglab check -- ./pong
//     ponglab -- ./pong
#include <cmath>
#include <iomanip>
#include <iostream>
#include <string>
#include <vector>

// Positions are centers, in px, and y runs down. Velocities are in px a second.
struct Ball {
    double x, y, vx, vy, radius;
};

// As the tick starts.
struct Paddle {
    double x, y, width, height, vx, vy;
};

struct Court {
    double width, height;
    std::string walls; // some of the letters l, r, t and b. The other sides are goals

    bool hasWall(char side) const { return walls.find(side) != std::string::npos; }
};

// Moves the ball through one tick of dt seconds. Pong Lab scores.
void update(Ball& ball, const std::vector<Paddle>& paddles, const Court& court, double dt) {
    // If your game keeps the ball's top left corner and px a frame, convert:
    //     x = ball.x - ball.radius        dx = ball.vx * dt
    // and at the end convert back:
    //     ball.x = x + ball.radius        ball.vx = dx / dt
    const double r = ball.radius;
    ball.x += ball.vx * dt;
    ball.y += ball.vy * dt;
    if (court.hasWall('t') && ball.y - r < 0) {
        ball.vy = std::abs(ball.vy);
    }
    if (court.hasWall('b') && ball.y + r > court.height) {
        ball.vy = -std::abs(ball.vy);
    }
    if (court.hasWall('l') && ball.x - r < 0) {
        ball.vx = std::abs(ball.vx);
    }
    if (court.hasWall('r') && ball.x + r > court.width) {
        ball.vx = -std::abs(ball.vx);
    }

    for (const Paddle& paddle : paddles) {
        // The paddle's center, once it has moved.
        const double x = paddle.x + paddle.vx * dt;
        const double y = paddle.y + paddle.vy * dt;
        if (std::abs(ball.x - x) < paddle.width / 2 + r &&
            std::abs(ball.y - y) < paddle.height / 2 + r) {
            // YOUR TURN: the ball is in this paddle. Bounce it.
        }
    }
}

// The adapter: one line in, one line out. There is no need to touch it.
int main() {
    std::string tick;
    double dt = 0;
    Court court{};
    Ball ball{};
    std::size_t count = 0;
    while (std::cin >> tick >> dt >> court.width >> court.height >> court.walls >> ball.x >>
           ball.y >> ball.vx >> ball.vy >> ball.radius >> count) {
        std::vector<Paddle> paddles(count);
        for (Paddle& p : paddles) {
            std::cin >> p.x >> p.y >> p.width >> p.height >> p.vx >> p.vy;
        }
        update(ball, paddles, court, dt);
        std::cout << std::setprecision(17) << "ball " << ball.x << ' ' << ball.y << ' ' << ball.vx
                  << ' ' << ball.vy << '\n'
                  << std::flush;
    }
}
