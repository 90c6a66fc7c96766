from ponglab import Ball, vec


def collide(a: Ball, b: Ball) -> None:
    gap = vec(a.x - b.x, a.y - b.y)
    d = gap.length()
    if 0 < d and d < a.radius + b.radius:
        n = gap / d
        w = vec(b.vx - a.vx, b.vy - a.vy)
        closing = w.dot(n)
        if closing > 0:
            # Find j, and each ball's share.
            da = n * closing
            db = n * closing
            a.vx, a.vy = a.vx + da.x, a.vy + da.y
            b.vx, b.vy = b.vx - db.x, b.vy - db.y
