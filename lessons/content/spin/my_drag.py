from ponglab import Ball, Paddle, Vec


def bounce(ball: Ball, paddle: Paddle, normal: Vec) -> None:
    ball.vx = -ball.vx
    ball.vy = ball.vy + paddle.vy
