import math

from ponglab import Ball, Vec, vec
from shapes import Shape


def ball_shape(ball: Ball) -> Shape:
    half = ball.radius if ball.shape == "square" else 0
    return Shape(half, half, ball.radius - half, vec(1, 0), vec(0, 1))


# How far a shape's shadow on an axis reaches to each side of its center.
def shadow(s: Shape, axis: Vec) -> float:
    return float(s.w * abs(s.u.dot(axis)) + s.h * abs(s.v.dot(axis)) + s.r)


# From a shape's nearest corner to a point. A circle's only corner is its center.
def from_corner(s: Shape, point: Vec) -> Vec:
    way = (point - s.u * (-s.w if point.dot(s.u) < 0 else s.w)
           - s.v * (-s.h if point.dot(s.v) < 0 else s.h))
    return way.unit() if way.length() > 0 else vec(1, 0)


# The widest gap between the shadows of a and b, and its axis, which points at a.
# It is negative if they overlap. `offset` runs from b's center to a's.
def widest_gap(offset: Vec, a: Shape, b: Shape) -> tuple[float, Vec]:
    axes = [b.u, b.v] if b.r == 0 else []
    if a.r == 0:
        axes += [a.u, a.v]
    if a.r > 0 or b.r > 0:
        axes.append(from_corner(b if a.r > 0 else a, offset))

    widest, n = -math.inf, axes[0]
    for axis in axes:
        apart = offset.dot(axis)
        gap = abs(apart) - shadow(a, axis) - shadow(b, axis)
        if gap > widest:
            widest, n = gap, -axis if apart < 0 else axis
    return widest, n
