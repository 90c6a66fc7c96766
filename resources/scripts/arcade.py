# Arcade segments: eight parts of the face, each with a fixed angle.
import math

from ponglab import Ball, Paddle, Vec, slider, vec

arcade_angle = slider("arcade_angle", 45, 0, 85)
STEPS = (-3, -2, -1, 0, 0, 1, 2, 3)


# Where the ball hit: from -1 at one end of the face to 1 at the other.
def offset(ball: Ball, paddle: Paddle, normal: Vec) -> float:
    k: float = (ball.y - paddle.y) / (paddle.height / 2)
    if normal.x == 0:
        k = (ball.x - paddle.x) / (paddle.width / 2)
    return max(-1, min(k, 1))


def bounce(ball: Ball, paddle: Paddle, normal: Vec) -> None:
    segment = min(math.floor((offset(ball, paddle, normal) + 1) * 4), 7)
    angle = math.radians(STEPS[segment] * arcade_angle / 3)
    speed = vec(ball.vx, ball.vy).length()

    along = vec(abs(normal.y), abs(normal.x))
    v = (normal * math.cos(angle) + along * math.sin(angle)) * speed
    ball.vx, ball.vy = v.x, v.y
