from ponglab import Ball, Court, Paddle, Vec, vec


# The paddle's point closest to the ball's center.
def closest(ball: Ball, paddle: Paddle) -> Vec:
    # Replace these two lines: clamp ball.x and ball.y
    # between the paddle's edges.
    x = 0
    y = 0
    return vec(x, y)


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    ball.x += ball.vx * dt
    ball.y += ball.vy * dt
    # The top and bottom walls.
    if ball.y < ball.radius:
        ball.vy = abs(ball.vy)
    elif ball.y > court.height - ball.radius:
        ball.vy = -abs(ball.vy)
    for paddle in paddles:
        p = vec(ball.x, ball.y)
        q = closest(ball, paddle)
        d = (p - q).length()
        if 0 < d <= ball.radius:
            # Push out along the normal.
            n = (p - q) / d
            ball.x = q.x + ball.radius * n.x
            ball.y = q.y + ball.radius * n.y
            # Bounce, if the ball is heading in.
            vn = ball.vx * n.x + ball.vy * n.y
            if vn < 0:
                ball.vx -= 2 * vn * n.x
                ball.vy -= 2 * vn * n.y
