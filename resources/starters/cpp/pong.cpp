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
    double mass = 1;
};

// As the tick starts.
struct Paddle {
    double x, y, width, height, vx, vy;
};

// A brick or a bumper. A Pong has none.
struct Obstacle {
    std::size_t place;
    std::string shape; // "box" or "circle"
    double x, y, width, height, angle, radius;
    int hits; // that are left; 0 if it never goes

    void hit() const { std::cout << "hit " << place << '\n'; }
};

struct Court {
    double width, height;
    std::string walls; // some of the letters l, r, t and b. The other sides are goals
    double gravityX = 0, gravityY = 0, restitution = 1;
    std::vector<Obstacle> obstacles;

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

// Only where balls meet: these two are near. If they touch, bounce them.
void collide([[maybe_unused]] Ball& a, [[maybe_unused]] Ball& b,
             [[maybe_unused]] double restitution) {}

// The adapter: one question in, one line out. There is no need to touch it.
std::istream& operator>>(std::istream& in, Ball& ball) {
    return in >> ball.x >> ball.y >> ball.vx >> ball.vy >> ball.radius;
}

std::ostream& operator<<(std::ostream& out, const Ball& ball) {
    return out << ' ' << ball.x << ' ' << ball.y << ' ' << ball.vx << ' ' << ball.vy;
}

int main() {
    std::cout << std::setprecision(17) << "wants scene\nwants collide\n";
    for (std::string word; std::cin >> word; std::cout << '\n' << std::flush) {
        Court court{};
        Ball ball{};
        std::size_t count = 0;
        if (word == "collide") {
            Ball other{};
            std::cin >> court.restitution >> ball >> ball.mass >> other >> other.mass;
            collide(ball, other, court.restitution);
            std::cout << "balls" << ball << other;
            continue;
        }
        if (word == "scene") {
            std::cin >> court.gravityX >> court.gravityY >> court.restitution >> ball.mass >> count;
            for (Obstacle o{}; o.place < count; ++o.place) {
                std::cin >> o.shape >> o.x >> o.y >> o.width >> o.height >> o.angle >> o.radius >>
                    o.hits;
                court.obstacles.push_back(o);
            }
            std::cin >> word; // its tick follows
        }
        double dt = 0;
        std::cin >> dt >> court.width >> court.height >> court.walls >> ball >> count;
        std::vector<Paddle> paddles(count);
        for (Paddle& p : paddles) {
            std::cin >> p.x >> p.y >> p.width >> p.height >> p.vx >> p.vy;
        }
        update(ball, paddles, court, dt);
        std::cout << "ball" << ball;
    }
}
