# Return -1 to 1: a share of the paddle's speed.
# Less than 0 is up, or left for a paddle that lies flat.
from ponglab import Ball, Court, Paddle, draw, slider

eagerness = slider("eagerness", 0.05, 0, 0.2)


def steer(paddle: Paddle, ball: Ball,
          court: Court, dt: float) -> float:
    gap = ball.y - paddle.y
    if paddle.side in ("top", "bottom"):
        gap = ball.x - paddle.x
    draw.line(paddle.x, paddle.y, ball.x, ball.y)
    share: float = gap * eagerness
    return max(-1, min(1, share))
