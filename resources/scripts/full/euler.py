from ponglab import Ball, Court


# Euler's method: move, and then add gravity.
def move(ball: Ball, court: Court, dt: float) -> None:
    ball.x += ball.vx * dt
    ball.y += ball.vy * dt
    ball.vx += court.gravity.x * dt
    ball.vy += court.gravity.y * dt
