from ponglab import Ball


# Do the boxes of a and b share a cell?
def near(a: Ball, b: Ball, cell: float) -> bool:
    # This looks only at their centers.
    column = a.x // cell == b.x // cell
    row = a.y // cell == b.y // cell
    return bool(column and row)
