# Swept ball: fly to the earliest touch, bounce, and ask again for the rest of the tick.
# The built-in one also has rules for a ball that is pinched, jammed or starts inside something.
import math
from dataclasses import dataclass

from ponglab import Ball, Court, Paddle


# A touch is its time t from now, the normal (nx, ny), and the surface's velocity (wx, wy).
@dataclass
class Touch:
    t: float
    nx: float = 0
    ny: float = 0
    wx: float = 0
    wy: float = 0
    found: bool = False


def offer(first: Touch, t: float, nx: float, ny: float, wx: float, wy: float) -> None:
    if t <= first.t:
        first.t, first.nx, first.ny, first.wx, first.wy = t, nx, ny, wx, wy
        first.found = True


# When does a gap close? Never, if the ball is moving away or is already past.
def time_to(gap: float, closing: float) -> float:
    if closing <= 1e-9 or gap < -1e-6:
        return math.inf
    return max(gap, 0) / closing


# Seen from the paddle, the ball is at (x, y) and flies straight at (ux, uy).
def touch_paddle(first: Touch, ball: Ball, p: Paddle, elapsed: float) -> None:
    r, w, h = ball.radius, p.width / 2, p.height / 2
    x, y = ball.x - (p.x + p.vx * elapsed), ball.y - (p.y + p.vy * elapsed)
    ux, uy = ball.vx - p.vx, ball.vy - p.vy
    if abs(x) > w + r + abs(ux) * first.t + 1:
        return

    sx = -1 if x < 0 else 1
    sy = -1 if y < 0 else 1
    overhang = r if ball.shape == "square" else 0
    t = time_to(sx * x - w - r, -sx * ux)
    if t <= first.t and abs(y + uy * t) <= h + overhang:
        offer(first, t, sx, 0, p.vx, p.vy)
    t = time_to(sy * y - h - r, -sy * uy)
    if t <= first.t and abs(x + ux * t) <= w + overhang:
        offer(first, t, 0, sy, p.vx, p.vy)
    if ball.shape == "square":
        return

    # A corner: the first root of |m + u t| = r.
    for corner_x, corner_y in ((-w, -h), (w, -h), (w, h), (-w, h)):
        mx, my = x - corner_x, y - corner_y
        a, b, c = ux * ux + uy * uy, mx * ux + my * uy, mx * mx + my * my - r * r
        if b < -1e-6 and b * b - a * c > 0:
            t = max(c / (math.sqrt(b * b - a * c) - b), 0)
            offer(first, t, (mx + ux * t) / r, (my + uy * t) / r, p.vx, p.vy)


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    r, elapsed = ball.radius, 0.0
    for _ in range(50):
        first = Touch(dt - elapsed)
        if court.left == "wall":
            offer(first, time_to(ball.x - r, -ball.vx), 1, 0, 0, 0)
        if court.right == "wall":
            offer(first, time_to(court.width - r - ball.x, ball.vx), -1, 0, 0, 0)
        if court.top == "wall":
            offer(first, time_to(ball.y - r, -ball.vy), 0, 1, 0, 0)
        if court.bottom == "wall":
            offer(first, time_to(court.height - r - ball.y, ball.vy), 0, -1, 0, 0)
        for p in paddles:
            touch_paddle(first, ball, p, elapsed)

        ball.x += ball.vx * first.t
        ball.y += ball.vy * first.t
        elapsed += first.t
        if not first.found:
            return

        # Reverse the part of the relative velocity that runs along the normal.
        closing = (ball.vx - first.wx) * first.nx + (ball.vy - first.wy) * first.ny
        ball.vx -= 2 * closing * first.nx
        ball.vy -= 2 * closing * first.ny
