# When does the center reach the line, beside the face? Or None.
def time_to_face(x: float, y: float, vx: float, vy: float,
                 line: float, top: float, bottom: float,
                 time_left: float) -> float | None:
    if vx <= 0:  # not closing
        return None
    t = (line - x) / vx
    if t < 0 or t > time_left:
        return None
    y_then = y + vy * t
    if y_then < top or y_then > bottom:
        return None
    return t
