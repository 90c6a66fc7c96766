# A floor paddle that turns any ball below its face
# "Below the face" has no far bound. When the paddle slides over a ball that has already passed, it
# turns that ball on every tick, and the ball zigzags. The cure: bounce only a ball that is falling,
# and that was still above the face a tick ago.
from ponglab import Ball, Court, Paddle


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    r = ball.radius
    ball.x += ball.vx * dt
    ball.y += ball.vy * dt

    if ball.x < r:
        ball.vx = abs(ball.vx)
    if ball.x > court.width - r:
        ball.vx = -abs(ball.vx)
    if ball.y < r:
        ball.vy = abs(ball.vy)
    for p in paddles:
        if abs(ball.x - p.x) < p.width / 2 and ball.y + r > p.y - p.height / 2:
            ball.vy = -ball.vy
