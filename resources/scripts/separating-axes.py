# Separating axes: move, then look for a gap between the ball's shadow and a paddle's.
import math

from ponglab import Ball, Court, Paddle, Vec, vec


# How far the two shadows overlap on an axis. `offset` runs from the paddle's center to the ball's.
def overlap_on(axis: Vec, offset: Vec, ball: Ball, p: Paddle) -> float:
    reach: float = p.width / 2 * abs(axis.x) + p.height / 2 * abs(axis.y)
    reach += ball.radius - abs(offset.dot(axis))
    return reach


def hit_paddle(ball: Ball, p: Paddle, offset: Vec) -> None:
    axes = [vec(1, 0), vec(0, 1)]
    corner = vec(-p.width if offset.x < 0 else p.width,
                 -p.height if offset.y < 0 else p.height) / 2
    if ball.shape == "circle" and offset != corner:
        axes.append((offset - corner).unit())

    least, n = math.inf, axes[0]
    for axis in axes:
        depth = overlap_on(axis, offset, ball, p)
        if depth <= 0:
            return  # one gap proves that they are apart
        if depth < least:
            least, n = depth, -axis if offset.dot(axis) < 0 else axis

    # The least overlap is the shortest way out.
    ball.x += n.x * least
    ball.y += n.y * least
    closing = ball.vx * n.x + ball.vy * n.y
    if closing < 0:
        ball.vx -= 2 * closing * n.x
        ball.vy -= 2 * closing * n.y


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    r = ball.radius
    ball.x += ball.vx * dt
    ball.y += ball.vy * dt

    # Walls: if the edge of the ball is at or past one, negate that axis.
    if court.left == "wall" and ball.x - r <= 0:
        ball.vx = -ball.vx
    if court.right == "wall" and ball.x + r >= court.width:
        ball.vx = -ball.vx
    if court.top == "wall" and ball.y - r <= 0:
        ball.vy = -ball.vy
    if court.bottom == "wall" and ball.y + r >= court.height:
        ball.vy = -ball.vy

    for p in paddles:
        hit_paddle(ball, p, vec(ball.x - (p.x + p.vx * dt), ball.y - (p.y + p.vy * dt)))
