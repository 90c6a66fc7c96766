# Is the point (px, py) in the rectangle centered on (cx, cy)?
def point_in_rect(px: float, py: float, cx: float, cy: float,
                  width: float, height: float) -> bool:
    left = cx - width / 2
    right = cx + width / 2
    top = cy - height / 2  # y grows downward
    bottom = cy + height / 2
    return left <= px <= right and top <= py <= bottom
