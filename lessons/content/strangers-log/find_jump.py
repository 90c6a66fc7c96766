# The tick from which the ball jumps the right paddle, or None.
def find_jump(xs: list[float], first_tick: int,
              low: float, high: float) -> int | None:
    for i in range(len(xs) - 1):
        if xs[i] <= low and xs[i + 1] >= high:
            return first_tick + i
    return None
