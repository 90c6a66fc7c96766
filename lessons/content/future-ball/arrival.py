def arrival_y(x: float, y: float, vx: float, vy: float,
              line: float, top: float, bottom: float) -> float | None:
    if (line - x) * vx <= 0:  # not heading there
        return None
    t = (line - x) / vx
    y = y + vy * t
    while y < top or y > bottom:  # one fold for each bounce
        turn = bottom if y > bottom else top
        y = 2 * turn - y
    return y
