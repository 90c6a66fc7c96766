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
    // Many games keep the ball's top left corner, and its speed in px a frame.
    // If yours does not, leave out these lines and the last four.
    const double size = 2 * ball.radius;
    double x = ball.x - ball.radius;
    double y = ball.y - ball.radius;
    double dx = ball.vx * dt;
    double dy = ball.vy * dt;

    x += dx;
    y += dy;
    if (court.hasWall('t') && y < 0) {
        dy = std::abs(dy);
    }
    if (court.hasWall('b') && y + size > court.height) {
        dy = -std::abs(dy);
    }
    if (court.hasWall('l') && x < 0) {
        dx = std::abs(dx);
    }
    if (court.hasWall('r') && x + size > court.width) {
        dx = -std::abs(dx);
    }

    for (const Paddle& paddle : paddles) {
        // The paddle's top left corner, once it has moved.
        const double left = paddle.x + paddle.vx * dt - paddle.width / 2;
        const double top = paddle.y + paddle.vy * dt - paddle.height / 2;
        if (x + size > left && x < left + paddle.width && y + size > top &&
            y < top + paddle.height) {
            // YOUR TURN: the ball is in this paddle. Bounce it.
        }
    }

    // Back to the center, and to px a second.
    ball.x = x + ball.radius;
    ball.y = y + ball.radius;
    ball.vx = dx / dt;
    ball.vy = dy / dt;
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
