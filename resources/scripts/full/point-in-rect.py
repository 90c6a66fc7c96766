# Point in rectangle: move, then ask if the ball's leading point is in a paddle or a brick.
from bounds import half_size
from euler import move
from near import is_near
from ponglab import Ball, Court, Paddle, Vec, vec
from walls import hit_walls

TOWARD = {"left": vec(-1, 0), "right": vec(1, 0),
          "top": vec(0, -1), "bottom": vec(0, 1)}


# Is the ball's point in the direction d inside the box at (x, y), with half sizes w and h?
def leads_into(ball: Ball, d: Vec, x: float, y: float, w: float, h: float) -> bool:
    return bool(abs(ball.x + d.x * ball.radius - x) <= w
                and abs(ball.y + d.y * ball.radius - y) <= h)


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    move(ball, court, dt)
    hit_walls(ball, ball.x, ball.y, court)

    for p in paddles:
        d = TOWARD[p.side]
        if leads_into(ball, d, p.x + p.vx * dt, p.y + p.vy * dt, p.width / 2, p.height / 2):
            if d.x != 0:
                ball.vx *= -court.restitution
            else:
                ball.vy *= -court.restitution

    for o in court.obstacles:
        if is_near(ball, o, 0):
            # The bottom of a falling ball, or the top of a rising one.
            d = TOWARD["bottom" if ball.vy > 0 else "top"]
            if leads_into(ball, d, o.x, o.y, *half_size(o)):
                ball.vy *= -court.restitution
                o.hit()
