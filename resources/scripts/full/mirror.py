# Mirror: reverse the part of the velocity that runs along the normal, and keep the rest.
from ponglab import Ball, Court, Paddle, Vec


def bounce(ball: Ball, paddle: Paddle, normal: Vec, court: Court) -> None:
    closing = (ball.vx - paddle.vx) * normal.x + (ball.vy - paddle.vy) * normal.y
    ball.vx -= (1 + court.restitution) * closing * normal.x
    ball.vy -= (1 + court.restitution) * closing * normal.y
