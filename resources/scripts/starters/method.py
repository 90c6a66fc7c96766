# One whole tick: move the ball, then bounce it.
from ponglab import Ball, Court, Paddle


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    r = ball.radius
    ball.x += ball.vx * dt
    ball.y += ball.vy * dt

    # y counts down from the top.
    if court.top == "wall" and ball.y < r:
        ball.vy = abs(ball.vy)
    if court.bottom == "wall" and ball.y > court.height - r:
        ball.vy = -abs(ball.vy)

    for p in paddles:
        # Your turn: if the ball touches p, turn it around.
        # p.x and p.y are its center; see p.width and p.height.
        pass
