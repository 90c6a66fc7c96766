# Closest point: move, then measure to the paddle's nearest point, and push the ball out.
from ponglab import Ball, Court, Paddle, Vec, vec


def clamp(x: float, low: float, high: float) -> float:
    return max(low, min(x, high))


# For a center that is inside the paddle: the nearest point of its outline, and the normal there.
def way_out(p: Vec, low: Vec, high: Vec) -> tuple[Vec, Vec]:
    depth = min(p.x - low.x, high.x - p.x, p.y - low.y, high.y - p.y)
    if depth == p.x - low.x:
        return vec(low.x, p.y), vec(-1, 0)
    if depth == high.x - p.x:
        return vec(high.x, p.y), vec(1, 0)
    if depth == p.y - low.y:
        return vec(p.x, low.y), vec(0, -1)
    return vec(p.x, high.y), vec(0, 1)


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

    for paddle in paddles:
        p = vec(ball.x, ball.y)
        center = vec(paddle.x + paddle.vx * dt, paddle.y + paddle.vy * dt)
        half = vec(paddle.width, paddle.height) / 2
        low, high = center - half, center + half
        q = vec(clamp(p.x, low.x, high.x), clamp(p.y, low.y, high.y))
        if (p - q).length() <= r:
            n = (p - q).unit()
            if p.x == q.x and p.y == q.y:
                q, n = way_out(p, low, high)
            ball.x, ball.y = q.x + n.x * r, q.y + n.y * r

            closing = ball.vx * n.x + ball.vy * n.y
            if closing < 0:
                ball.vx -= 2 * closing * n.x
                ball.vy -= 2 * closing * n.y
