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
            if depth_x <= depth_y:
                n = sign(dx)  # which way is out
                ball.x += n * depth_x
                if ball.vx * n < 0:
                    ball.vx = -ball.vx
            else:
                n = sign(dy)  # which way is out
                ball.y += n * depth_y
                if ball.vy * n < 0:
                    ball.vy = -ball.vy
