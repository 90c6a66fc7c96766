# Both balls' new speeds along the normal.
def push_apart(u1: float, m1: float, u2: float, m2: float
               ) -> tuple[float, float]:
    closing = u2 - u1
    if closing <= 0:
        return u1, u2
    j = 2 * closing * m1 * m2 / (m1 + m2)
    return u1 + j / m1, u2 - j / m2
