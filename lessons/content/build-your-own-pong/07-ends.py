import math
from dataclasses import dataclass

from ponglab import Ball, Court, Paddle


# The earliest touch so far: its time and its normal.
@dataclass
class Hit:
    t: float
    nx: float = 0
    ny: float = 0
    found: bool = False


# Moves the ball in a straight line for t seconds.
def fly(ball: Ball, t: float) -> None:
    ball.x += ball.vx * t
    ball.y += ball.vy * t


# Bounces the ball, if it heads into the surface
# whose normal is (nx, ny).
def reflect(ball: Ball, nx: float, ny: float) -> None:
    d = ball.vx * nx + ball.vy * ny
    if d < 0:
        ball.vx -= 2 * d * nx
        ball.vy -= 2 * d * ny


# The seconds until a gap closes, or math.inf for never.
def time_to(gap: float, speed: float) -> float:
    if speed <= 0 or gap < -0.001:
        return math.inf
    return max(gap, 0) / speed


# Keeps a touch, unless hit has an earlier one.
def keep(hit: Hit, t: float,
         nx: float, ny: float) -> None:
    if t <= hit.t:
        hit.t, hit.nx, hit.ny = t, nx, ny
        hit.found = True


# Looks for touches with paddle p. The ball is at (x, y),
# measured from the paddle's center.
def sweep_paddle(hit: Hit, ball: Ball, p: Paddle) -> None:
    x, y = ball.x - p.x, ball.y - p.y
    vx, vy = ball.vx, ball.vy
    w, h = p.width / 2, p.height / 2
    r = ball.radius
    for s in (-1, 1):
        t = time_to(s * x - w - r, -s * vx)
        if abs(y + vy * t) <= h:
            keep(hit, t, s, 0)
        t = time_to(s * y - h - r, -s * vy)
        if abs(x + vx * t) <= w:
            keep(hit, t, 0, s)


# Pong Lab calls this once in every tick.
def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    hit = Hit(dt)
    r = ball.radius
    top = ball.y - r
    bottom = court.height - r - ball.y
    keep(hit, time_to(top, -ball.vy), 0, 1)
    keep(hit, time_to(bottom, ball.vy), 0, -1)
    for p in paddles:
        sweep_paddle(hit, ball, p)
    fly(ball, hit.t)
    if hit.found:
        reflect(ball, hit.nx, hit.ny)
        fly(ball, dt - hit.t)
