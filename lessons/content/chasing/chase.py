def chase(paddle_y: float, ball_y: float, speed: float,
          dt: float, deadzone: float) -> float:
    gap = ball_y - paddle_y
    step = speed * dt
    if gap > deadzone:
        return paddle_y + step
    if gap < -deadzone:
        return paddle_y - step
    return paddle_y  # close enough
