# Fake ball: chase an unseen ball of another speed, which starts afresh at each serve.
from ponglab import Ball, Court, Paddle, draw, slider, vec

fake_speed = slider("fake_speed", 0.992, 0.5, 2)
deadzone = slider("deadzone", 10, 0, 100)


# Move along one axis, turning back at low and high.
def fly(place: float, speed: float, dt: float,
        low: float, high: float) -> tuple[float, float]:
    low, high = min(low, place), max(high, place)
    place += speed * dt
    if place < low:
        return 2 * low - place, -speed
    if place > high:
        return 2 * high - place, -speed
    return place, speed


def steer(paddle: Paddle, ball: Ball,
          court: Court, dt: float) -> float:
    fake = paddle.memory
    if ball.time == 0 or "x" not in fake:
        fake.x, fake.y, fake.vx, fake.vy = ball.x, ball.y, ball.vx, ball.vy
    draw.circle(fake.x, fake.y, ball.radius)

    # The fake ball turns at the walls, at this paddle, and at one that stands opposite.
    gap = fake.y - paddle.y
    margin = vec(min(paddle.x, court.width - paddle.x) + paddle.width / 2, 0)
    if paddle.side in ("top", "bottom"):
        gap = fake.x - paddle.x
        margin = vec(0, min(paddle.y, court.height - paddle.y) + paddle.height / 2)
    margin = margin + vec(ball.radius, ball.radius)
    v = vec(fake.vx, fake.vy).unit() * (fake_speed * vec(ball.vx, ball.vy).length())
    fake.x, fake.vx = fly(fake.x, v.x, dt, margin.x, court.width - margin.x)
    fake.y, fake.vy = fly(fake.y, v.y, dt, margin.y, court.height - margin.y)

    if abs(gap) <= deadzone:
        return 0
    return 1 if gap > 0 else -1
