# Past the line: move, then ask if the ball is past a paddle's face and level with it.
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
        past_x = ((p.side == "left" and dx <= p.width / 2 + r)
                  or (p.side == "right" and dx >= -p.width / 2 - r))
        past_y = ((p.side == "top" and dy <= p.height / 2 + r)
                  or (p.side == "bottom" and dy >= -p.height / 2 - r))
        if past_x and abs(dy) <= p.height / 2:
            ball.vx = -ball.vx
        if past_y and abs(dx) <= p.width / 2:
            ball.vy = -ball.vy
