from ponglab import Ball, Court, Paddle


# Moves the ball in a straight line for t seconds.
def fly(ball: Ball, t: float) -> None:
    ball.x += ball.vx * t
    ball.y += ball.vy * t


# Does the box around the ball overlap paddle p?
def overlaps(ball: Ball, p: Paddle) -> bool:
    dx: float = abs(ball.x - p.x)
    dy: float = abs(ball.y - p.y)
    reach_x: float = p.width / 2 + ball.radius
    reach_y: float = p.height / 2 + ball.radius
    return dx < reach_x and dy < reach_y


# Pong Lab calls this once in every tick.
def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    fly(ball, dt)
    r = ball.radius
    if ball.y < r:
        ball.vy = -ball.vy
    if ball.y > court.height - r:
        ball.vy = -ball.vy
    for p in paddles:
        if overlaps(ball, p):
            ball.vx = -ball.vx
