from ponglab import Ball, Court, Paddle


# One tick, which lasts dt seconds.
def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    ball.x += ball.vx * dt
    ball.y += ball.vy * dt

    # Bounce off the top wall here.

    # Bounce off the bottom wall here.
