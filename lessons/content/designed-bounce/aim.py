import math


def aimed_bounce(ball_y: float, paddle_y: float, length: float,
                 speed: float, max_angle: float) -> tuple[float, float]:
    k = (ball_y - paddle_y) / (length / 2)
    k = max(-1.0, min(k, 1.0))
    theta = math.radians(k * max_angle)
    vx = -speed * math.cos(theta)  # minus: to the left
    vy = speed * math.sin(theta)
    return vx, vy
