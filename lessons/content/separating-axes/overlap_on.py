# How far the two shadows overlap on one axis.
def overlap_on(ux: float, uy: float, dx: float, dy: float,
               r: float, ax: float, ay: float, hx: float,
               hy: float) -> float:
    ball = r * (abs(ux) + abs(uy))
    along = hx * abs(ax * ux + ay * uy)
    across = hy * abs(ax * uy - ay * ux)
    return ball + along + across - abs(dx * ux + dy * uy)
