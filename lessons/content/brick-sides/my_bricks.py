from ponglab import Ball, Court, Paddle


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    ball.x += ball.vx * dt
    ball.y += ball.vy * dt
    r = ball.radius
    for brick in court.obstacles:
        dx, dy = ball.x - brick.x, ball.y - brick.y
        depth_x = brick.width / 2 + r - abs(dx)
        depth_y = brick.height / 2 + r - abs(dy)
        if depth_x > 0 and depth_y > 0:
            brick.hit()
            # Replace this line. Which side was
            # hit, and is the ball heading in?
            ball.vy = -ball.vy
