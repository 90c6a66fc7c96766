# Positions cut to whole pixels
# A rectangle of whole numbers drops the fraction at every tick. A slow ball then races to the left
# and up, and never gets anywhere to the right or down. The cure: keep the position as it is, and
# round only to draw.
import math

from ponglab import Ball, Court, Paddle


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    r = ball.radius
    ball.x = math.floor(ball.x + ball.vx * dt)
    ball.y = math.floor(ball.y + ball.vy * dt)

    if ball.y < r:
        ball.vy = abs(ball.vy)
    if ball.y > court.height - r:
        ball.vy = -abs(ball.vy)
    for p in paddles:
        if abs(ball.x - p.x) < p.width / 2 + r and abs(ball.y - p.y) < p.height / 2 + r:
            ball.vx = abs(ball.vx) if p.side == "left" else -abs(ball.vx)
