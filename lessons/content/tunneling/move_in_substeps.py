# One tick in equal parts. The window runs from low to high.
def move_in_substeps(x: float, vx: float, dt: float, count: int,
                     low: float, high: float) -> tuple[float, float]:
    for _ in range(count):
        x += vx * dt / count
        if vx > 0 and low < x < high:
            vx = -vx
    return x, vx
