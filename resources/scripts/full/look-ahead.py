# Look ahead: test the next position, and turn instead of moving there.
from bounds import half_size
from euler import move
from near import is_near
from ponglab import Ball, Court, Obstacle, Paddle
from walls import hit_walls


# Is the center within the paddle's length, and the edge past its face?
def would_hit(p: Paddle, dx: float, dy: float, r: float) -> bool:
    w: float = p.width / 2
    h: float = p.height / 2
    if p.side == "left":
        return abs(dy) <= h and dx - r < w
    if p.side == "right":
        return abs(dy) <= h and dx + r > -w
    if p.side == "top":
        return abs(dx) <= w and dy - r < h
    return abs(dx) <= w and dy + r > -h


# Try the move in x alone, and then in y alone. Tells if the ball turned.
def try_each_axis(ball: Ball, x: float, y: float, o: Obstacle, court: Court) -> bool:
    w, h = half_size(o)
    w, h = w + ball.radius, h + ball.radius
    hit_x: bool = abs(x - o.x) < w and abs(ball.y - o.y) < h
    hit_y: bool = abs(ball.x - o.x) < w and abs(y - o.y) < h
    if hit_x:
        ball.vx *= -court.restitution
        o.hit()
    if hit_y:
        ball.vy *= -court.restitution
        o.hit()
    return hit_x or hit_y


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    x = ball.x + ball.vx * dt
    y = ball.y + ball.vy * dt
    turned = hit_walls(ball, x, y, court)

    for p in paddles:
        if would_hit(p, x - (p.x + p.vx * dt), y - (p.y + p.vy * dt), ball.radius):
            if p.side in ("left", "right"):
                ball.vx *= -court.restitution
            else:
                ball.vy *= -court.restitution
            turned = True

    step = max(abs(x - ball.x), abs(y - ball.y))
    for o in court.obstacles:
        if is_near(ball, o, step) and try_each_axis(ball, x, y, o, court):
            turned = True

    if not turned:
        move(ball, court, dt)
