import math

from ponglab import Ball, Court, Obstacle, Paddle, Vec, vec


# How far the shadows overlap on the axis u.
def overlap(u: Vec, ball: Ball, box: Obstacle,
            u1: Vec, u2: Vec) -> float:
    # This is the reach of a circle.
    reach = ball.radius
    reach += box.width / 2 * abs(u1.dot(u))
    reach += box.height / 2 * abs(u2.dot(u))
    gap = vec(ball.x - box.x, ball.y - box.y)
    return float(reach - abs(gap.dot(u)))


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    ball.x += ball.vx * dt
    ball.y += ball.vy * dt
    for box in court.obstacles:
        turn = math.radians(box.angle)
        u1 = vec(math.cos(turn), math.sin(turn))
        u2 = vec(-u1.y, u1.x)
        # Two axes are missing.
        axes = [u1, u2]
        depth, n = math.inf, u1
        for u in axes:
            found = overlap(u, ball, box, u1, u2)
            if found < depth:
                depth, n = found, u
        if depth > 0:
            # Push out toward the ball's side.
            p = vec(ball.x, ball.y)
            if (p - vec(box.x, box.y)).dot(n) < 0:
                n = n * -1
            ball.x += depth * n.x
            ball.y += depth * n.y
            # Bounce, if the ball is heading in.
            vn = ball.vx * n.x + ball.vy * n.y
            if vn < 0:
                ball.vx -= 2 * vn * n.x
                ball.vy -= 2 * vn * n.y
