from ponglab import Ball, Court, Paddle


# Return a fraction of a full step: 1 is a full
# step down, -1 a full step up, 0.5 half a step down.
def steer(paddle: Paddle, ball: Ball,
          court: Court, dt: float) -> float:
    gap = ball.y - paddle.y
    # This always takes a full step, so it jitters.
    # Work out how long a full step is, and take only
    # the part of it that the gap needs.
    if gap > 0:
        return 1
    return -1
