from flight import advance, fly, time_to_solid
from impulse import bounce_balls
from ponglab import Ball, Court, vec
from shadows import ball_shape


# Both balls have flown the whole tick. Look back for the moment at which they touched.
# This is exact if neither meets anything else in the tick. The built-in one takes all touches
# in the order of their times, which a script that is asked pair by pair cannot do.
def collide(a: Ball, b: Ball, court: Court) -> None:
    back = min(a.memory.stretch, b.memory.stretch)
    ga, gb = vec(a.memory.gx, a.memory.gy), vec(b.memory.gx, b.memory.gy)
    v, g = vec(a.vx - b.vx, a.vy - b.vy), ga - gb
    p = vec(a) - vec(b) - v * back + g * (back * back / 2)
    t, n = time_to_solid(p, v - g * back, g, ball_shape(a), ball_shape(b), back)
    if t > back:
        return
    advance(a, ga, t - back)
    advance(b, gb, t - back)
    bounce_balls(a, b, n, court)
    fly(a, [], [], court, back - t)
    fly(b, [], [], court, back - t)
