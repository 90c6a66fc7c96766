import math
from dataclasses import dataclass

from ponglab import Obstacle, Paddle, Vec, vec


# A box with half sizes w and h along its own axes u and v, or a circle with radius r.
@dataclass
class Shape:
    w: float
    h: float
    r: float
    u: Vec
    v: Vec


def paddle_shape(p: Paddle) -> Shape:
    return Shape(p.width / 2, p.height / 2, 0, vec(1, 0), vec(0, 1))


def obstacle_shape(o: Obstacle) -> Shape:
    turn = math.radians(o.angle)
    u = vec(math.cos(turn), math.sin(turn))
    return Shape(o.width / 2 - o.radius, o.height / 2 - o.radius, o.radius, u, vec(-u.y, u.x))
