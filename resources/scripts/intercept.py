# Intercept: work out where the ball will arrive, and wait there.
import random

from ponglab import Ball, Court, Paddle, slider

reaction_time = slider("reaction_time", 0, 0, 1)
aim_error = slider("aim_error", 0, 0, 150)


# Fold a place beyond the walls back between them, as the bounces would.
def fold(place: float, low: float, high: float) -> float:
    width = high - low
    return high - abs((place - low) % (2 * width) - width)


def steer(paddle: Paddle, ball: Ball,
          court: Court, dt: float) -> float:
    # The paddle moves along one axis, and the ball comes at it across the other.
    if paddle.side in ("left", "right"):
        paddle_along, ball_along, v_along = paddle.y, ball.y, ball.vy
        gap, v_across = paddle.x - ball.x, ball.vx
        span, thickness = court.height, paddle.width
    else:
        paddle_along, ball_along, v_along = paddle.x, ball.x, ball.vx
        gap, v_across = paddle.y - ball.y, ball.vy
        span, thickness = court.width, paddle.height
    toward = -1 if paddle.side in ("left", "top") else 1
    closing = v_across * toward
    memory = paddle.memory

    target = span / 2
    if closing > 0.001:
        watched = memory.get("watched", 0)
        if watched == 0:
            memory["miss"] = 2 * random.random() - 1
        memory["watched"] = watched + dt
        if watched < reaction_time:
            return 0

        distance = gap * toward - thickness / 2 - ball.radius
        unfolded = ball_along + v_along * max(distance / closing, 0)
        target = fold(unfolded, ball.radius, span - ball.radius) + memory["miss"] * aim_error
    else:
        memory["watched"] = 0

    # As far as the speed allows, and never past the target.
    if paddle.speed == 0:
        return 0
    share: float = (target - paddle_along) / (paddle.speed * dt)
    return share
