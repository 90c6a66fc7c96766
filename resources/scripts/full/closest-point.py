# Closest point: move, then measure to a shape's nearest point, and push the ball out.
from euler import move
from near import is_near
from ponglab import Ball, Court, Paddle, Vec, vec
from push import push_out
from shapes import Shape, obstacle_shape, paddle_shape
from walls import hit_walls


# Tells if the ball bounced.
def hit_shape(ball: Ball, center: Vec, s: Shape, court: Court) -> bool:
    # The ball's center p and the nearest point q, along the shape's own axes.
    offset = vec(ball) - center
    p = vec(offset.dot(s.u), offset.dot(s.v))
    q = vec(max(-s.w, min(p.x, s.w)), max(-s.h, min(p.y, s.h)))
    distance, n = (p - q).length(), (p - q).unit()
    if distance > ball.radius + s.r:
        return False

    # A center that is inside leaves by the nearest side.
    if p == q and s.w - abs(p.x) <= s.h - abs(p.y):
        distance, n = abs(p.x) - s.w, vec(1 if p.x > 0 else -1, 0)
    elif p == q:
        distance, n = abs(p.y) - s.h, vec(0, 1 if p.y > 0 else -1)
    return push_out(ball, s.u * n.x + s.v * n.y, ball.radius + s.r - distance, court)


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    move(ball, court, dt)
    hit_walls(ball, ball.x, ball.y, court)

    for p in paddles:
        hit_shape(ball, vec(p.x + p.vx * dt, p.y + p.vy * dt), paddle_shape(p), court)

    for o in court.obstacles:
        if is_near(ball, o, 0) and hit_shape(ball, vec(o), obstacle_shape(o), court):
            o.hit()
