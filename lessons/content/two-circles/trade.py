# The change in the first ball's velocity.
def trade(dx: float, dy: float, reach: float, wx: float,
          wy: float) -> tuple[float, float]:
    d = (dx * dx + dy * dy) ** 0.5
    if d >= reach or d == 0:
        return 0, 0
    nx, ny = dx / d, dy / d
    closing = wx * nx + wy * ny
    if closing <= 0:
        return 0, 0
    return closing * nx, closing * ny
