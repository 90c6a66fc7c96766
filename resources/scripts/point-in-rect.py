# Point in rectangle: move, then ask if the ball's leading point is in a paddle.
from ponglab import Ball, Court, Paddle, vec

TOWARD = {"left": vec(-1, 0), "right": vec(1, 0),
          "top": vec(0, -1), "bottom": vec(0, 1)}


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    r = ball.radius
    ball.x += ball.vx * dt
    ball.y += ball.vy * dt

    for p in paddles:
        # The leading point, measured from the paddle's center after its move.
        d = TOWARD[p.side]
        x = ball.x + d.x * r - (p.x + p.vx * dt)
        y = ball.y + d.y * r - (p.y + p.vy * dt)
        if abs(x) <= p.width / 2 and abs(y) <= p.height / 2:
            if d.x != 0:
                ball.vx = -ball.vx
            else:
                ball.vy = -ball.vy

    # Walls: if the edge of the ball is at or past one, negate that axis.
    if court.left == "wall" and ball.x - r <= 0:
        ball.vx = -ball.vx
    if court.right == "wall" and ball.x + r >= court.width:
        ball.vx = -ball.vx
    if court.top == "wall" and ball.y - r <= 0:
        ball.vy = -ball.vy
    if court.bottom == "wall" and ball.y + r >= court.height:
        ball.vy = -ball.vy
