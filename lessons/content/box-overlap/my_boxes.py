from ponglab import Ball, Court, Paddle


def sign(n: float) -> int:
    return -1 if n < 0 else 1


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    ball.x += ball.vx * dt
    ball.y += ball.vy * dt
    r = ball.radius
    for p in paddles:
        dx, dy = ball.x - p.x, ball.y - p.y
        depth_x = p.width / 2 + r - abs(dx)
        depth_y = p.height / 2 + r - abs(dy)
        if depth_x > 0 and depth_y > 0:
            # Push out, and flip if heading in.
            # Do it in y instead if depth_y is smaller.
            n = sign(dx)  # which way is out
            ball.x += n * depth_x
            if ball.vx * n < 0:
                ball.vx = -ball.vx
