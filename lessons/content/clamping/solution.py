from ponglab import Ball, Court, Paddle


# Return a fraction of a full step: 1 is a full
# step down, -1 a full step up, 0.5 half a step down.
def steer(paddle: Paddle, ball: Ball,
          court: Court, dt: float) -> float:
    gap: float = ball.y - paddle.y
    step: float = paddle.speed * dt
    if gap > step:
        return 1
    if gap < -step:
        return -1
    return gap / step
