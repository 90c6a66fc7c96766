# Separating axes: move, then look for a gap between the ball's shadow and a shape's.
from euler import move
from near import is_near
from ponglab import Ball, Court, Paddle, Vec, vec
from push import push_out
from shadows import ball_shape, widest_gap
from shapes import Shape, obstacle_shape, paddle_shape
from walls import hit_walls


# With no gap on any axis, the least overlap is the shortest way out. Tells if the ball bounced.
def hit_shape(ball: Ball, center: Vec, s: Shape, court: Court) -> bool:
    gap, n = widest_gap(vec(ball) - center, ball_shape(ball), s)
    return gap < 0 and push_out(ball, n, -gap, court)


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    move(ball, court, dt)
    hit_walls(ball, ball.x, ball.y, court)

    for p in paddles:
        hit_shape(ball, vec(p.x + p.vx * dt, p.y + p.vy * dt), paddle_shape(p), court)

    for o in court.obstacles:
        if is_near(ball, o, 0) and hit_shape(ball, vec(o), obstacle_shape(o), court):
            o.hit()
