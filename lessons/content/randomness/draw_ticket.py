# Returns whether to serve left, and the tickets that remain.
def draw_ticket(left: int, right: int,
                draw: float) -> tuple[bool, int, int]:
    if left + right == 0:
        left, right = 2, 2  # refill only an empty bag
    if draw * (left + right) < left:
        return True, left - 1, right
    return False, left, right - 1
