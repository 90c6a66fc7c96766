# Where the ball is after some ticks. dts holds their lengths.
def fly(x: float, y: float, vx: float, vy: float,
        dts: list[float]) -> tuple[float, float]:
    for dt in dts:
        # One tick: px/s times seconds gives px.
        x = x + vx * dt
        y = y + vy * dt
    return x, y
