import math


# Do two balls share a cell on one axis?
def share_cells(ca: float, ra: float, cb: float, rb: float,
                cell: float) -> bool:
    first_a = math.floor((ca - ra) / cell)
    last_a = math.floor((ca + ra) / cell)
    first_b = math.floor((cb - rb) / cell)
    last_b = math.floor((cb + rb) / cell)
    return first_a <= last_b and first_b <= last_a
