# Chase: a full step toward the ball, while it is outside a deadzone.
from ponglab import Ball, Court, Paddle, slider

deadzone = slider("deadzone", 10, 0, 100)


def steer(paddle: Paddle, ball: Ball,
          court: Court, dt: float) -> float:
    gap = ball.y - paddle.y
    if paddle.side in ("top", "bottom"):
        gap = ball.x - paddle.x

    if gap > deadzone:
        return 1
    if gap < -deadzone:
        return -1
    return 0
