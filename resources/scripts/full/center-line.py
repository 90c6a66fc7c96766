# Center-to-center line: after a box overlap, the line between the centers picks the side.
from bounds import half_size
from euler import move
from near import is_near
from ponglab import Ball, Court, Paddle, Vec, vec
from walls import hit_walls

TOWARD = {"left": vec(-1, 0), "right": vec(1, 0),
          "top": vec(0, -1), "bottom": vec(0, 1)}


# Does the segment from p to p + r cross the one from q to q + s?
def crosses(p: Vec, r: Vec, q: Vec, s: Vec) -> bool:
    area = r.cross(s)
    if area == 0:
        return False
    alpha: float = (q - p).cross(s) / area
    beta: float = (q - p).cross(r) / area
    return 0 <= alpha <= 1 and 0 <= beta <= 1


# The box has half sizes w and h. Tells if the ball bounced.
def hit_box(ball: Ball, court: Court, center: Vec, w: float, h: float) -> bool:
    p = vec(ball)
    r = center - p
    if abs(r.x) >= w + ball.radius or abs(r.y) >= h + ball.radius:
        return False
    low, across, down = center - vec(w, h), vec(2 * w, 0), vec(0, 2 * h)
    # The top, the right, the bottom and the left.
    for q, s in ((low, across), (low + across, down), (low + down, across), (low, down)):
        if crosses(p, r, q, s):
            if s == down:
                ball.vx *= -court.restitution
            else:
                ball.vy *= -court.restitution
            return True
    return False


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    move(ball, court, dt)
    hit_walls(ball, ball.x, ball.y, court)

    for p in paddles:
        if vec(ball.vx, ball.vy).dot(TOWARD[p.side]) > 0:
            hit_box(ball, court, vec(p.x + p.vx * dt, p.y + p.vy * dt), p.width / 2, p.height / 2)

    for o in court.obstacles:
        if is_near(ball, o, 0) and hit_box(ball, court, vec(o), *half_size(o)):
            o.hit()
