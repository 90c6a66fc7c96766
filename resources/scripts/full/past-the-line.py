# Past the line: move, then ask if the ball is past a face and level with it.
from bounds import half_size
from euler import move
from near import is_near
from ponglab import Ball, Court, Obstacle, Paddle
from walls import hit_walls


# A brick has a face on every side. Ask of its nearer top or bottom, and else of its nearer side.
def hit_brick(ball: Ball, o: Obstacle, court: Court) -> None:
    w, h = half_size(o)
    dx, dy = abs(ball.x - o.x), abs(ball.y - o.y)
    if dy <= h + ball.radius and dx <= w:
        ball.vy *= -court.restitution
        o.hit()
    elif dx <= w + ball.radius and dy <= h:
        ball.vx *= -court.restitution
        o.hit()


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    move(ball, court, dt)
    hit_walls(ball, ball.x, ball.y, court)

    r = ball.radius
    for p in paddles:
        # From the paddle's center, after its move, to the ball's.
        dx = ball.x - (p.x + p.vx * dt)
        dy = ball.y - (p.y + p.vy * dt)
        past_x = ((p.side == "left" and dx <= p.width / 2 + r)
                  or (p.side == "right" and dx >= -p.width / 2 - r))
        past_y = ((p.side == "top" and dy <= p.height / 2 + r)
                  or (p.side == "bottom" and dy >= -p.height / 2 - r))
        if past_x and abs(dy) <= p.height / 2:
            ball.vx *= -court.restitution
        if past_y and abs(dx) <= p.width / 2:
            ball.vy *= -court.restitution

    for o in court.obstacles:
        if is_near(ball, o, 0):
            hit_brick(ball, o, court)
