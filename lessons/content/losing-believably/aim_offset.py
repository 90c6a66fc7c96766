# Each draw is from 0 to 1. One is flat; six make a bell.
def aim_offset(draws: list[float], spread: float) -> float:
    total = 0.0
    for draw in draws:
        total += 2 * draw - 1  # from -1 to 1
    return spread * total / len(draws)
