// Points and vectors in the plane. Lengths are in px; x runs right and y runs down.
#pragma once

#include <cmath>
#include <cstdint>

namespace ponglab {

enum class Axis : std::uint8_t { X, Y };

constexpr Axis other(Axis axis) {
    return axis == Axis::X ? Axis::Y : Axis::X;
}

constexpr const char* nameOf(Axis axis) {
    return axis == Axis::X ? "x" : "y";
}

struct Vec2 {
    double x = 0;
    double y = 0;

    constexpr double operator[](Axis axis) const { return axis == Axis::X ? x : y; }
    constexpr double& operator[](Axis axis) { return axis == Axis::X ? x : y; }
    constexpr Vec2 with(Axis axis, double value) const {
        return axis == Axis::X ? Vec2{value, y} : Vec2{x, value};
    }
    constexpr bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator-(Vec2 a) {
    return Vec2{} - a;
}
constexpr Vec2 operator*(Vec2 a, double factor) {
    return {a.x * factor, a.y * factor};
}
constexpr Vec2 operator/(Vec2 a, double divisor) {
    return {a.x / divisor, a.y / divisor};
}
constexpr Vec2& operator+=(Vec2& a, Vec2 b) {
    return a = a + b;
}

// How much of a lies along b, times b's length. Negative when they point against each other.
constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

// The signed area of the parallelogram that a and b span. Zero when they are parallel.
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

// Turned by a right angle, from x toward y.
constexpr Vec2 perpendicular(Vec2 a) {
    return {0 - a.y, a.x};
}

constexpr Vec2 unit(Axis axis) {
    return axis == Axis::X ? Vec2{1, 0} : Vec2{0, 1};
}
constexpr Vec2 lerp(Vec2 from, Vec2 to, double share) {
    return from + (to - from) * share;
}

inline double length(Vec2 a) {
    return std::sqrt(dot(a, a));
}

// The zero vector has no direction, and stays zero.
inline Vec2 withLength(Vec2 a, double wanted) {
    const double present = length(a);
    return present > 0 ? a / present * wanted : a;
}

} // namespace ponglab
