# The y velocity after testing the top and bottom walls.
def wall_bounce(y: float, vy: float, radius: float,
                height: float) -> float:
    if y - radius <= 0 and vy < 0:
        return -vy
    if y + radius >= height and vy > 0:
        return -vy
    return vy  # clear of both walls, or already leaving
