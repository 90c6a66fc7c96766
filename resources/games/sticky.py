"""A Pong in which the ball sticks: a box overlap, and no more."""
from table import BALL, HEIGHT, LENGTH, THICKNESS, Body, run


def update(ball: Body, paddles: list[Body]) -> None:
    ball.x += ball.vx
    ball.y += ball.vy
    if ball.y <= 0 and ball.vy < 0 or ball.y >= HEIGHT - BALL and ball.vy > 0:
        ball.vy = -ball.vy
    for paddle in paddles:
        if (paddle.x - BALL < ball.x < paddle.x + THICKNESS
                and paddle.y - BALL < ball.y < paddle.y + LENGTH):
            ball.vx = -ball.vx


run(update)
