# The ball's y and vy, one tick later.
def fall(y: float, vy: float, g: float, e: float, floor: float,
         dt: float) -> tuple[float, float]:
    y += (vy + g * dt / 2) * dt
    vy += g * dt
    if y > floor and vy > 0:
        vy = -e * vy
    return y, vy
