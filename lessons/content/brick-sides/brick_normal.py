# The normal of the side that was hit, or 0, 0.
def brick_normal(dx: float, dy: float, r: float, hx: float,
                 hy: float) -> tuple[float, float]:
    depth_x = hx + r - abs(dx)
    depth_y = hy + r - abs(dy)
    if depth_x <= 0 or depth_y <= 0:
        return 0, 0
    if depth_x < depth_y:
        return -1 if dx < 0 else 1, 0
    return 0, -1 if dy < 0 else 1
