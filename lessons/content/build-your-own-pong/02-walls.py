from ponglab import Ball, Court, Paddle


# Moves the ball in a straight line for t seconds.
def fly(ball: Ball, t: float) -> None:
    ball.x += ball.vx * t
    ball.y += ball.vy * t


# Pong Lab calls this once in every tick.
def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    fly(ball, dt)
    r = ball.radius
    if ball.y < r:
        ball.vy = -ball.vy
    if ball.y > court.height - r:
        ball.vy = -ball.vy
