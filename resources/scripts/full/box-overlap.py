# Box overlap: move, then ask if the ball's box overlaps a paddle or a brick.
from bounds import half_size
from euler import move
from near import is_near
from ponglab import Ball, Court, Paddle
from walls import hit_walls


# The box has its center at (x, y), and half sizes w and h.
def overlaps(ball: Ball, x: float, y: float, w: float, h: float) -> bool:
    return bool(abs(ball.x - x) < w + ball.radius and abs(ball.y - y) < h + ball.radius)


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    move(ball, court, dt)
    hit_walls(ball, ball.x, ball.y, court)

    for p in paddles:
        if overlaps(ball, p.x + p.vx * dt, p.y + p.vy * dt, p.width / 2, p.height / 2):
            # Negate across the paddle, wherever it hit.
            if p.side in ("left", "right"):
                ball.vx *= -court.restitution
            else:
                ball.vy *= -court.restitution

    for o in court.obstacles:
        if is_near(ball, o, 0) and overlaps(ball, o.x, o.y, *half_size(o)):
            # Negate vy, whichever side it hit, and for each brick again.
            ball.vy *= -court.restitution
            o.hit()
