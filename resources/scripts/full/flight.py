import math
from dataclasses import dataclass

from ponglab import Ball, Court, Obstacle, Paddle, Vec, vec
from shadows import ball_shape, widest_gap
from shapes import Shape, obstacle_shape, paddle_shape


# A touch is its time t from now, the normal n, and the surface's velocity w.
@dataclass
class Touch:
    t: float
    n: Vec
    w: Vec
    obstacle: Obstacle | None = None


# When does a gap close, at a speed `closing` that grows by `pull` each second?
def time_to_line(gap: float, closing: float, pull: float) -> float:
    gap = gap if gap > 1e-10 else 0
    square = closing * closing + 2 * pull * gap
    if square < 0:
        return math.inf
    if closing > 1e-9:
        return 2 * gap / (closing + math.sqrt(square))
    return (math.sqrt(square) - closing) / pull if pull > 1e-9 else math.inf


# Seen from a solid, the ball is at p + v t + g t t / 2. It cannot touch before it has closed the
# widest gap, so go there and measure again. A flat side takes one step, and a round one a few.
def time_to_solid(p: Vec, v: Vec, g: Vec, own: Shape, solid: Shape,
                  limit: float) -> tuple[float, Vec]:
    t = 0.0
    for _ in range(40):
        gap, n = widest_gap(p + v * t + g * (t * t / 2), own, solid)
        step = time_to_line(gap, -(v + g * t).dot(n), -g.dot(n))
        t += step
        if step < 1e-15 or t > limit:
            break
    return t, n


# Along its parabola, for a time t.
def advance(ball: Ball, g: Vec, t: float) -> None:
    ball.x += ball.vx * t + g.x * t * t / 2
    ball.y += ball.vy * t + g.y * t * t / 2
    ball.vx += g.x * t
    ball.vy += g.y * t


def first_touch(ball: Ball, g: Vec, paddles: list[Paddle], obstacles: list[Obstacle],
                court: Court, now: float, dt: float) -> Touch:
    p, v, own, still = vec(ball), vec(ball.vx, ball.vy), ball_shape(ball), vec(0, 0)
    first = Touch(math.inf, still, still)
    for side, distance, n in ((court.left, p.x, vec(1, 0)),
                              (court.right, court.width - p.x, vec(-1, 0)),
                              (court.top, p.y, vec(0, 1)),
                              (court.bottom, court.height - p.y, vec(0, -1))):
        t = time_to_line(distance - ball.radius, -v.dot(n), -g.dot(n))
        if side == "wall" and t < first.t:
            first = Touch(t, n, still)
    for paddle in paddles:
        w = vec(paddle.vx, paddle.vy)
        t, n = time_to_solid(p - vec(paddle) - w * now, v - w, g, own, paddle_shape(paddle),
                             dt - now)
        if t < first.t:
            first = Touch(t, n, w)
    for o in obstacles:
        t, n = time_to_solid(p - vec(o), v, g, own, obstacle_shape(o), dt - now)
        if t < first.t and not o.gone:
            first = Touch(t, n, still, o)
    return first


# Flies from touch to touch. The ball remembers its last stretch, for a meeting with another.
def fly(ball: Ball, paddles: list[Paddle], obstacles: list[Obstacle],
        court: Court, dt: float) -> None:
    g, now = court.gravity, 0.0
    for _ in range(64):
        touch = first_touch(ball, g, paddles, obstacles, court, now, dt)
        if touch.t > dt - now:
            advance(ball, g, dt - now)
            ball.memory.stretch, ball.memory.gx, ball.memory.gy = dt - now, g.x, g.y
            return
        advance(ball, g, touch.t)
        now += touch.t

        n = touch.n
        closing, pull = (touch.w - vec(ball.vx, ball.vy)).dot(n), -g.dot(n)
        if closing * closing < 2 * pull * 1e-6:
            # So low a hop is not made. The ball lands, and the surface bears it.
            change, g = closing, g + n * pull
        else:
            change, g = (1 + court.restitution) * closing, court.gravity
        ball.vx += change * n.x
        ball.vy += change * n.y
        # A hop that is too low to see is no hit.
        if touch.obstacle and closing * closing >= 2 * pull * 0.01:
            touch.obstacle.hit()
    ball.memory.stretch = ball.memory.gx = ball.memory.gy = 0
