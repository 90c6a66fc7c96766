# Swept ball: fly to the earliest touch, bounce, and ask again for the rest of the tick.
# The built-in one also has rules for a ball that is pinched, jammed, starts inside something,
# slides over a curve or an edge, or lies in a pile.
from flight import fly
from near import is_near
from ponglab import Ball, Court, Paddle, vec


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    fastest = vec(ball.vx, ball.vy).length() + court.gravity.length() * dt
    for p in paddles:
        fastest += 2 * vec(p.vx, p.vy).length()
    near = [o for o in court.obstacles if is_near(ball, o, fastest * dt)]
    fly(ball, paddles, near, court, dt)
