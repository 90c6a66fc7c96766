# The pushed-out center and the normal, or None.
def push_out(x: float, y: float, r: float,
             left: float, top: float, right: float, bottom: float
             ) -> tuple[float, float, float, float] | None:
    qx = max(left, min(x, right))
    qy = max(top, min(y, bottom))
    dx, dy = x - qx, y - qy
    d = (dx * dx + dy * dy) ** 0.5
    if d > r or d == 0:
        return None
    nx, ny = dx / d, dy / d
    return qx + r * nx, qy + r * ny, nx, ny
