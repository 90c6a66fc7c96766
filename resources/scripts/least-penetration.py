# Least penetration: move, and push an overlapping ball out along the shallowest axis.
from ponglab import Ball, Court, Paddle


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    r = ball.radius
    ball.x += ball.vx * dt
    ball.y += ball.vy * dt

    # Walls: if the edge of the ball is at or past one, negate that axis.
    if court.left == "wall" and ball.x - r <= 0:
        ball.vx = -ball.vx
    if court.right == "wall" and ball.x + r >= court.width:
        ball.vx = -ball.vx
    if court.top == "wall" and ball.y - r <= 0:
        ball.vy = -ball.vy
    if court.bottom == "wall" and ball.y + r >= court.height:
        ball.vy = -ball.vy

    for p in paddles:
        # From the paddle's center, after its move, to the ball's.
        dx = ball.x - (p.x + p.vx * dt)
        dy = ball.y - (p.y + p.vy * dt)
        depth_x = p.width / 2 + r - abs(dx)
        depth_y = p.height / 2 + r - abs(dy)
        if depth_x > 0 and depth_y > 0:
            if depth_x <= depth_y:
                out = -1 if dx < 0 else 1
                ball.x += out * depth_x
                if ball.vx * out < 0:
                    ball.vx = -ball.vx
            else:
                out = -1 if dy < 0 else 1
                ball.y += out * depth_y
                if ball.vy * out < 0:
                    ball.vy = -ball.vy
