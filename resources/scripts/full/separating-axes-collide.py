from impulse import bounce_balls
from ponglab import Ball, Court, vec
from shadows import ball_shape, widest_gap


# Two balls bounce if no axis shows a gap. Nothing asks whether they are closing.
def collide(a: Ball, b: Ball, court: Court) -> None:
    gap, n = widest_gap(vec(a) - vec(b), ball_shape(a), ball_shape(b))
    if gap < 0:
        bounce_balls(a, b, n, court)
