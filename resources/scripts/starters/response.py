# The ball has met a paddle's face. Set its new velocity.
# The normal points out of the face, toward the ball.
from ponglab import Ball, Paddle, Vec, slider

boost = slider("boost", 1, 1, 1.5)


def bounce(ball: Ball, paddle: Paddle,
           normal: Vec) -> None:
    if normal.x != 0:
        ball.vx = -ball.vx * boost
    else:
        ball.vy = -ball.vy * boost
