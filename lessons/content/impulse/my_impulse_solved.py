from ponglab import Ball, vec


def collide(a: Ball, b: Ball) -> None:
    gap = vec(a.x - b.x, a.y - b.y)
    d = gap.length()
    if 0 < d and d < a.radius + b.radius:
        n = gap / d
        w = vec(b.vx - a.vx, b.vy - a.vy)
        closing = w.dot(n)
        if closing > 0:
            m1, m2 = a.mass, b.mass
            j = 2 * closing * m1 * m2 / (m1 + m2)
            da = n * (j / m1)
            db = n * (j / m2)
            a.vx, a.vy = a.vx + da.x, a.vy + da.y
            b.vx, b.vy = b.vx - db.x, b.vy - db.y
