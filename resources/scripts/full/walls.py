from ponglab import Ball, Court


# Negates an axis for each wall that the edge of a ball at (x, y) is at or past.
# A bounce keeps the share court.restitution of the speed on that axis.
def hit_walls(ball: Ball, x: float, y: float, court: Court) -> bool:
    r = ball.radius
    hit_x: bool = (court.left == "wall" and x - r <= 0
                   or court.right == "wall" and x + r >= court.width)
    hit_y: bool = (court.top == "wall" and y - r <= 0
                   or court.bottom == "wall" and y + r >= court.height)
    if hit_x:
        ball.vx *= -court.restitution
    if hit_y:
        ball.vy *= -court.restitution
    return hit_x or hit_y
