# Faster at each wall bounce
# One long tick leaves the ball deep in the wall. The short ticks after it turn the ball again and
# again, and each turn makes it faster. The cure: bounce only while the ball heads into the wall.
from ponglab import Ball, Court, Paddle, slider

gain = slider("gain", 1.06, 1, 1.2)


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    r = ball.radius
    ball.x += ball.vx * dt
    ball.y += ball.vy * dt

    if ball.y < r or ball.y > court.height - r:
        ball.vx = ball.vx * gain
        ball.vy = -ball.vy * gain
    for p in paddles:
        if abs(ball.x - p.x) < p.width / 2 + r and abs(ball.y - p.y) < p.height / 2 + r:
            ball.vx = abs(ball.vx) if p.side == "left" else -abs(ball.vx)
