# Angle by offset: the farther from the paddle's center, the steeper the return.
import math

from ponglab import Ball, Paddle, Vec, slider, vec

max_angle = slider("max_angle", 75, 0, 85)
end_gain = slider("end_gain", 1, 1, 3)


# Where the ball hit: from -1 at one end of the face to 1 at the other.
def offset(ball: Ball, paddle: Paddle, normal: Vec) -> float:
    k: float = (ball.y - paddle.y) / (paddle.height / 2)
    if normal.x == 0:
        k = (ball.x - paddle.x) / (paddle.width / 2)
    return max(-1, min(k, 1))


def bounce(ball: Ball, paddle: Paddle, normal: Vec) -> None:
    k = offset(ball, paddle, normal)
    angle = math.radians(k * max_angle)

    # Take the last hit's gain out first, or the gains would multiply. A serve has none.
    speed = vec(ball.vx, ball.vy).length()
    if ball.time >= ball.memory.get("hit_time", math.inf):
        speed /= ball.memory["gain"]
    ball.memory["gain"] = 1 + (end_gain - 1) * abs(k)
    ball.memory["hit_time"] = ball.time
    speed *= ball.memory["gain"]

    along = vec(abs(normal.y), abs(normal.x))
    v = (normal * math.cos(angle) + along * math.sin(angle)) * speed
    ball.vx, ball.vy = v.x, v.y
