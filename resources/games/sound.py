"""A sound Pong: short steps, and the shortest way out of a paddle."""
import math

from table import BALL, HEIGHT, LENGTH, THICKNESS, Body, run


def push_out(ball: Body, x: float, y: float, paddle_vy: float) -> None:
    dx = ball.x + BALL / 2 - (x + THICKNESS / 2)
    dy = ball.y + BALL / 2 - (y + LENGTH / 2)
    depth_x = (BALL + THICKNESS) / 2 - abs(dx)
    depth_y = (BALL + LENGTH) / 2 - abs(dy)
    if depth_x <= 0 or depth_y <= 0:
        return
    # With no room between the paddle's end and a wall, it leaves sideways.
    end_y = ball.y + math.copysign(depth_y, dy)
    if depth_x <= depth_y or not 0 <= end_y <= HEIGHT - BALL:
        ball.x += math.copysign(depth_x, dx)
        ball.vx = math.copysign(ball.vx, dx)
    else:
        ball.y = end_y
        if (ball.vy - paddle_vy) * dy < 0:
            ball.vy = 2 * paddle_vy - ball.vy


def update(ball: Body, paddles: list[Body]) -> None:
    steps = 4 + math.ceil(math.hypot(ball.vx, ball.vy))
    for step in range(1, steps + 1):
        ball.x += ball.vx / steps
        ball.y += ball.vy / steps
        if not 0 <= ball.y <= HEIGHT - BALL:
            ball.vy = math.copysign(ball.vy, HEIGHT / 2 - ball.y)
            ball.y = max(0, min(ball.y, HEIGHT - BALL))
        for paddle in paddles:
            y = paddle.y - paddle.vy * (1 - step / steps)
            push_out(ball, paddle.x, y, paddle.vy)


run(update)
