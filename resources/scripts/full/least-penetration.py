# Least penetration: move, and push an overlapping ball out along the shallowest axis.
from bounds import half_size
from euler import move
from near import is_near
from ponglab import Ball, Court, Paddle, vec
from push import push_out
from walls import hit_walls


# The box has its center at (x, y), and half sizes w and h. Tells if the ball bounced.
def hit_box(ball: Ball, court: Court, x: float, y: float, w: float, h: float) -> bool:
    depth_x = w + ball.radius - abs(ball.x - x)
    depth_y = h + ball.radius - abs(ball.y - y)
    if depth_x <= 0 or depth_y <= 0:
        return False
    if depth_x <= depth_y:
        return push_out(ball, vec(-1 if ball.x < x else 1, 0), depth_x, court)
    return push_out(ball, vec(0, -1 if ball.y < y else 1), depth_y, court)


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    move(ball, court, dt)
    hit_walls(ball, ball.x, ball.y, court)

    for p in paddles:
        hit_box(ball, court, p.x + p.vx * dt, p.y + p.vy * dt, p.width / 2, p.height / 2)

    for o in court.obstacles:
        if is_near(ball, o, 0) and hit_box(ball, court, o.x, o.y, *half_size(o)):
            o.hit()
