from ponglab import Ball


# Do two balls share a cell on one axis?
def share(ca: float, ra: float, cb: float, rb: float,
          cell: float) -> bool:
    first_a = (ca - ra) // cell
    last_a = (ca + ra) // cell
    first_b = (cb - rb) // cell
    last_b = (cb + rb) // cell
    return first_a <= last_b and first_b <= last_a


# Do the boxes of a and b share a cell?
def near(a: Ball, b: Ball, cell: float) -> bool:
    ra, rb = a.radius, b.radius
    column = share(a.x, ra, b.x, rb, cell)
    row = share(a.y, ra, b.y, rb, cell)
    return column and row
