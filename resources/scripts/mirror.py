# Mirror: reverse the part of the velocity that runs along the normal, and keep the rest.
from ponglab import Ball, Paddle, Vec


def bounce(ball: Ball, paddle: Paddle, normal: Vec) -> None:
    closing = (ball.vx - paddle.vx) * normal.x + (ball.vy - paddle.vy) * normal.y
    ball.vx -= 2 * closing * normal.x
    ball.vy -= 2 * closing * normal.y
