from ponglab import Ball, Court, Paddle


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    g = court.gravity.y
    ball.x += ball.vx * dt
    ball.y += (ball.vy + g * dt / 2) * dt
    ball.vy += g * dt
    floor = court.height - ball.radius
    if ball.y > floor and ball.vy > 0:
        ball.vy = -court.restitution * ball.vy
