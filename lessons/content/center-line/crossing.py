# How far along r, from p, is the side from q to q + s crossed?
def crossing(px: float, py: float, rx: float, ry: float, qx: float,
             qy: float, sx: float, sy: float) -> float | None:
    below = rx * sy - ry * sx
    if below == 0:  # parallel
        return None
    dx, dy = qx - px, qy - py
    alpha = (dx * sy - dy * sx) / below
    beta = (dx * ry - dy * rx) / below
    if 0 <= alpha <= 1 and 0 <= beta <= 1:
        return alpha
    return None
