def approach(y: float, target: float, speed: float, dt: float) -> float:
    step = speed * dt  # the longest move in one tick
    move = target - y
    if move > step:
        move = step
    elif move < -step:
        move = -step
    return y + move
