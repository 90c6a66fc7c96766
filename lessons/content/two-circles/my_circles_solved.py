from ponglab import Ball, vec


def collide(a: Ball, b: Ball) -> None:
    gap = vec(a.x - b.x, a.y - b.y)
    d = gap.length()
    if 0 < d and d < a.radius + b.radius:
        n = gap / d
        w = vec(b.vx - a.vx, b.vy - a.vy)
        closing = w.dot(n)
        if closing > 0:
            a.vx += closing * n.x
            a.vy += closing * n.y
            b.vx -= closing * n.x
            b.vy -= closing * n.y
