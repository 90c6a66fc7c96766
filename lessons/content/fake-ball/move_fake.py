# One tick of the fake ball. Returns its new y and vy.
def move_fake(y: float, vy: float, factor: float, dt: float,
              low: float, high: float) -> tuple[float, float]:
    y = y + factor * vy * dt
    if y < low:
        return 2 * low - y, -vy
    if y > high:
        return 2 * high - y, -vy
    return y, vy
