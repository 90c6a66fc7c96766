# The time of the touch and the normal, or None.
def corner_touch(mx: float, my: float, vx: float, vy: float, r: float,
                 time_left: float) -> tuple[float, float, float] | None:
    a = vx * vx + vy * vy
    b = 2 * (mx * vx + my * vy)
    c = mx * mx + my * my - r * r
    d = b * b - 4 * a * c
    if b >= 0 or d <= 0:
        return None
    t = max((-b - d ** 0.5) / (2 * a), 0)
    if t > time_left:
        return None
    return t, (mx + vx * t) / r, (my + vy * t) / r
