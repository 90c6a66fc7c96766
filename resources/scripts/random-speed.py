# Random speed: the bounced axis gets a new speed, drawn by chance.
# The built-in one does this at walls too, but a script's bounce is for paddles.
import random

from ponglab import Ball, Paddle, Vec, slider

low = slider("random_speed_low", 284, 1, 2000)
high = slider("random_speed_high", 390, 1, 2000)


def bounce(ball: Ball, paddle: Paddle, normal: Vec) -> None:
    speed = low + (high - low) * random.random()
    if normal.x != 0:
        ball.vx = normal.x * speed
    else:
        ball.vy = normal.y * speed
