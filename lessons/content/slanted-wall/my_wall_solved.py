import math

from ponglab import Ball, Court, Obstacle, Paddle, Vec, vec


# The wall's point that is closest to p.
def closest(p: Vec, wall: Obstacle) -> Vec:
    turn = math.radians(wall.angle)
    u = vec(math.cos(turn), math.sin(turn))
    n = vec(u.y, -u.x)
    c = vec(wall.x, wall.y)
    hx, hy = wall.width / 2, wall.height / 2
    along = max(-hx, min((p - c).dot(u), hx))
    across = max(-hy, min((p - c).dot(n), hy))
    return c + u * along + n * across


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    v = vec(ball.vx, ball.vy)
    p = vec(ball.x, ball.y) + v * dt
    for wall in court.obstacles:
        q = closest(p, wall)
        d = (p - q).length()
        if 0 < d and d < ball.radius:
            normal = (p - q) / d
            p = q + normal * ball.radius
            if v.dot(normal) < 0:
                v -= normal * (2 * v.dot(normal))
    ball.x, ball.y = p.x, p.y
    ball.vx, ball.vy = v.x, v.y
