# A test of the ball's center only
# The test forgets that the ball has a size. Half of it sinks into the paddle before it turns, and
# it goes straight through a corner. The cure: add the radius to both half sizes.
from ponglab import Ball, Court, Paddle


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    r = ball.radius
    ball.x += ball.vx * dt
    ball.y += ball.vy * dt

    if ball.y < r:
        ball.vy = abs(ball.vy)
    if ball.y > court.height - r:
        ball.vy = -abs(ball.vy)
    for p in paddles:
        if abs(ball.x - p.x) < p.width / 2 and abs(ball.y - p.y) < p.height / 2:
            ball.vx = abs(ball.vx) if p.side == "left" else -abs(ball.vx)
