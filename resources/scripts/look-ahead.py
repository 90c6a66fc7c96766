# Look ahead: test the next position, and turn instead of moving there.
from ponglab import Ball, Court, Paddle


# Is the center within the paddle's length, and the edge past its face?
def would_hit(p: Paddle, dx: float, dy: float, r: float) -> bool:
    w: float = p.width / 2
    h: float = p.height / 2
    if p.side == "left":
        return abs(dy) <= h and dx - r < w
    if p.side == "right":
        return abs(dy) <= h and dx + r > -w
    if p.side == "top":
        return abs(dx) <= w and dy - r < h
    return abs(dx) <= w and dy + r > -h


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    r = ball.radius
    x = ball.x + ball.vx * dt
    y = ball.y + ball.vy * dt
    turned = False

    if ((court.left == "wall" and x - r <= 0)
            or (court.right == "wall" and x + r >= court.width)):
        ball.vx, turned = -ball.vx, True
    if ((court.top == "wall" and y - r <= 0)
            or (court.bottom == "wall" and y + r >= court.height)):
        ball.vy, turned = -ball.vy, True

    for p in paddles:
        if would_hit(p, x - (p.x + p.vx * dt), y - (p.y + p.vy * dt), r):
            if p.side in ("left", "right"):
                ball.vx = -ball.vx
            else:
                ball.vy = -ball.vy
            turned = True

    if not turned:
        ball.x, ball.y = x, y
