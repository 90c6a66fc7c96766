from ponglab import Ball, Court, Paddle


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    g = court.gravity.y
    ball.x += ball.vx * dt
    # This move gains height.
    ball.y += ball.vy * dt
    ball.vy += g * dt
    floor = court.height - ball.radius
    if ball.y > floor and ball.vy > 0:
        # This bounce loses nothing.
        ball.vy = -ball.vy
