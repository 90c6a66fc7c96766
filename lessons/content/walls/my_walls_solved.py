from ponglab import Ball, Court, Paddle


# One tick, which lasts dt seconds.
def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    ball.x += ball.vx * dt
    ball.y += ball.vy * dt

    r = ball.radius
    if ball.y - r <= 0 and ball.vy < 0:
        ball.vy = -ball.vy
    if ball.y + r >= court.height and ball.vy > 0:
        ball.vy = -ball.vy
