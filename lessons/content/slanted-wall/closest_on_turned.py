# The closest point, from the wall's center.
def closest_on_turned(dx: float, dy: float, ux: float, uy: float,
                      hx: float, hy: float) -> tuple[float, float]:
    along = dx * ux + dy * uy
    across = dx * uy - dy * ux
    along = max(-hx, min(along, hx))
    across = max(-hy, min(across, hy))
    return along * ux + across * uy, along * uy - across * ux
