from ponglab import Ball, Paddle, Vec


def bounce(ball: Ball, paddle: Paddle, normal: Vec) -> None:
    ball.vx = -ball.vx
    slip = ball.vy - paddle.vy
    ball.vy = ball.vy - slip / 3
