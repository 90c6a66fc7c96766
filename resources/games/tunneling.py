"""A Pong in which the ball tunnels: it gets faster at each hit."""
from table import BALL, HEIGHT, LENGTH, THICKNESS, Body, run


def update(ball: Body, paddles: list[Body]) -> None:
    ball.x += ball.vx
    ball.y += ball.vy
    if ball.y <= 0 and ball.vy < 0 or ball.y >= HEIGHT - BALL and ball.vy > 0:
        ball.vy = -ball.vy
        ball.y = max(0, min(ball.y, HEIGHT - BALL))
    for paddle, away in zip(paddles, [1, -1]):
        if (paddle.x - BALL < ball.x < paddle.x + THICKNESS
                and paddle.y - BALL < ball.y < paddle.y + LENGTH):
            ball.vx = away * abs(ball.vx) * 1.25
            ball.x = paddle.x + THICKNESS if away > 0 else paddle.x - BALL


run(update)
