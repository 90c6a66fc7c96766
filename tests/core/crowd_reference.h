// Many balls done another way: no formula for a touch, no grid and no queue. All balls creep
// forward together in long doubles, and the first overlap is then narrowed down by halving.
#pragma once

#include "core/model/scene.h"

#include <complex>

namespace ponglab::test {

using Complex = std::complex<long double>;

inline Complex complexOf(Vec2 value) {
    return {value.x, value.y};
}
inline Vec2 vectorOf(Complex value) {
    return {static_cast<double>(value.real()), static_cast<double>(value.imag())};
}
inline long double dotOf(Complex a, Complex b) {
    return a.real() * b.real() + a.imag() * b.imag();
}

// From the nearest point of a box, or the center of a circle, to a point outside.
inline Complex offsetFrom(const Obstacle& obstacle, Complex point) {
    const Complex offset = point - complexOf(obstacle.position);
    if (obstacle.shape == ObstacleShape::Circle) {
        return offset;
    }
    const Complex turn = std::polar(1.0L, obstacle.angle * std::numbers::pi_v<long double> / 180);
    const Complex own = offset * std::conj(turn);
    const Complex half = complexOf(obstacle.size / 2);
    return turn * (own - Complex{std::clamp(own.real(), -half.real(), half.real()),
                                 std::clamp(own.imag(), -half.imag(), half.imag())});
}

// Round balls, in a court with four walls and no paddle.
class ReferenceCrowd {
public:
    std::vector<Complex> positions;
    std::vector<Complex> velocities;
    std::vector<int> taken;
    int meetings = 0;
    int obstacleHits = 0;

    explicit ReferenceCrowd(const Scene& scene)
        : taken(scene.parameters.obstacles.count()), rules_(scene.parameters) {
        for (const Ball& ball : scene.state.balls) {
            positions.push_back(complexOf(ball.position));
            velocities.push_back(complexOf(ball.velocity));
        }
    }

    long double smallestGap() const { return nearestAfter(0).gap; }

    void fly(long double duration) {
        while (duration > 0) {
            long double fastest = 100;
            for (const Complex velocity : velocities) {
                fastest = std::max(fastest, std::abs(velocity));
            }
            long double step = std::min(std::max(smallestGap(), 0.02L) / (4 * fastest), duration);
            const Nearest then = nearestAfter(step);
            if (then.gap < 0) {
                step = lastClearTime(step);
            }
            const Nearest touch = nearestAfter(step + 1e-15L);
            move(step);
            duration -= step;
            if (then.gap < 0) {
                bounce(touch);
            }
        }
    }

private:
    struct Nearest {
        long double gap = 1e9;
        int ball = 0;
        Complex normal;
        int otherBall = -1;
        int obstacle = -1;
    };

    Complex placeAfter(int ball, long double time) const {
        return positions[ball] + velocities[ball] * time +
               complexOf(rules_.gravity) * (time * time / 2);
    }

    Nearest nearestAfter(long double time) const {
        Nearest nearest;
        const auto offer = [&](const Nearest& one) {
            nearest = one.gap < nearest.gap ? one : nearest;
        };
        for (int ball = 0; ball < rules_.ballCount(); ++ball) {
            const Complex p = placeAfter(ball, time);
            const long double radius = rules_.balls[ball].radius;
            offer({p.real() - radius, ball, {1, 0}});
            offer({p.imag() - radius, ball, {0, 1}});
            offer({rules_.court.size.x - p.real() - radius, ball, {-1, 0}});
            offer({rules_.court.size.y - p.imag() - radius, ball, {0, -1}});
            for (int index = 0; index < rules_.obstacles.count(); ++index) {
                const Obstacle& obstacle = rules_.obstacles[index];
                const Complex away = offsetFrom(obstacle, p);
                const long double own =
                    obstacle.shape == ObstacleShape::Circle ? obstacle.radius : 0;
                if (obstacle.hits == 0 || taken[index] < obstacle.hits) {
                    offer({std::sqrt(std::norm(away)) - radius - own, ball, away, -1, index});
                }
            }
            for (int other = 0; other < ball && rules_.collision.betweenBalls; ++other) {
                const Complex away = p - placeAfter(other, time);
                offer({std::sqrt(std::norm(away)) - radius - rules_.balls[other].radius, ball, away,
                       other});
            }
        }
        return nearest;
    }

    long double lastClearTime(long double overlapping) const {
        long double clear = 0;
        for (int halving = 0; halving < 45; ++halving) {
            const long double middle = (clear + overlapping) / 2;
            (nearestAfter(middle).gap < 0 ? overlapping : clear) = middle;
        }
        return clear;
    }

    void move(long double time) {
        for (int ball = 0; ball < rules_.ballCount(); ++ball) {
            positions[ball] = placeAfter(ball, time);
            velocities[ball] += complexOf(rules_.gravity) * time;
        }
    }

    // Seen from the center of mass, each ball bounces as if off a wall.
    void bounce(const Nearest& touch) {
        const Complex n = touch.normal / std::abs(touch.normal);
        const auto reflect = [&](int ball, Complex frame) {
            velocities[ball] -=
                n * ((1.0L + rules_.collision.restitution) * dotOf(velocities[ball] - frame, n));
        };
        if (touch.otherBall < 0) {
            reflect(touch.ball, {});
            if (touch.obstacle >= 0) {
                taken[touch.obstacle] += rules_.obstacles[touch.obstacle].hits > 0 ? 1 : 0;
                ++obstacleHits;
            }
            return;
        }
        const long double one = rules_.balls[touch.ball].mass;
        const long double two = rules_.balls[touch.otherBall].mass;
        const Complex frame =
            (velocities[touch.ball] * one + velocities[touch.otherBall] * two) / (one + two);
        reflect(touch.ball, frame);
        reflect(touch.otherBall, frame);
        ++meetings;
    }

    Parameters rules_;
};

} // namespace ponglab::test
