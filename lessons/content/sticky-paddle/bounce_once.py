# The ball's new x and vx, at a paddle on the right.
def bounce_once(overlaps: bool, x: float, vx: float,
                nudge: float) -> tuple[float, float]:
    # A ball that is moving left has had its bounce.
    if overlaps and vx > 0:
        vx = -vx
        x = x - nudge
    return x, vx
