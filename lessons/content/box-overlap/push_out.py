# The shortest move that takes the ball's box out of the paddle.
def push_out(dx: float, dy: float, width: float, height: float,
             radius: float) -> tuple[float, float]:
    depth_x = width / 2 + radius - abs(dx)
    depth_y = height / 2 + radius - abs(dy)
    if depth_x <= 0 or depth_y <= 0:
        return 0, 0
    if depth_x <= depth_y:
        return (-depth_x, 0) if dx < 0 else (depth_x, 0)
    return (0, -depth_y) if dy < 0 else (0, depth_y)
