from impulse import bounce_balls
from ponglab import Ball, Court, vec


# Two balls bounce if their circles overlap. Nothing asks whether they are closing.
def collide(a: Ball, b: Ball, court: Court) -> None:
    line = vec(a.x - b.x, a.y - b.y)
    if line.length() < a.radius + b.radius:
        bounce_balls(a, b, line.unit() if line.length() > 0 else vec(1, 0), court)
