# Box overlap: move, then ask if the ball's box overlaps a paddle.
from ponglab import Ball, Court, Paddle


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    r = ball.radius
    ball.x += ball.vx * dt
    ball.y += ball.vy * dt

    for p in paddles:
        # From the paddle's center, after its move, to the ball's.
        dx = ball.x - (p.x + p.vx * dt)
        dy = ball.y - (p.y + p.vy * dt)
        if (abs(dx) < p.width / 2 + r
                and abs(dy) < p.height / 2 + r):
            # Negate across the paddle, wherever it hit.
            if p.side in ("left", "right"):
                ball.vx = -ball.vx
            else:
                ball.vy = -ball.vy

    # Walls: if the ball's edge is at or past one, negate that axis.
    if court.left == "wall" and ball.x - r <= 0:
        ball.vx = -ball.vx
    if court.right == "wall" and ball.x + r >= court.width:
        ball.vx = -ball.vx
    if court.top == "wall" and ball.y - r <= 0:
        ball.vy = -ball.vy
    if court.bottom == "wall" and ball.y + r >= court.height:
        ball.vy = -ball.vy
