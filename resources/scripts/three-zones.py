# Three zones: each third of the face sends the ball one way.
import math

from ponglab import Ball, Paddle, Vec, slider

zone_speed = slider("zone_speed", 400, 1, 2000)


# Where the ball hit: from -1 at one end of the face to 1 at the other.
def offset(ball: Ball, paddle: Paddle, normal: Vec) -> float:
    k: float = (ball.y - paddle.y) / (paddle.height / 2)
    if normal.x == 0:
        k = (ball.x - paddle.x) / (paddle.width / 2)
    return max(-1, min(k, 1))


def bounce(ball: Ball, paddle: Paddle, normal: Vec) -> None:
    zone = min(math.floor((offset(ball, paddle, normal) + 1) / 2 * 3), 2) - 1
    if normal.x != 0:
        ball.vx, ball.vy = -ball.vx, zone * zone_speed
    else:
        ball.vx, ball.vy = zone * zone_speed, -ball.vy
