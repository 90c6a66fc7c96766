from ponglab import Ball, Court, Paddle, Vec, vec


# m is the ball's center minus the corner, v is its
# velocity and r its radius. Return the time of the
# touch and the normal, or None if there is no touch.
def touch(m: Vec, v: Vec,
          r: float) -> tuple[float, Vec] | None:
    # Write your lines here, in place of this one:
    return None


def corners(paddle: Paddle) -> list[Vec]:
    x, y = paddle.x, paddle.y
    w, h = paddle.width / 2, paddle.height / 2
    return [vec(x - w, y - h), vec(x + w, y - h),
            vec(x - w, y + h), vec(x + w, y + h)]


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    p = vec(ball.x, ball.y)
    v = vec(ball.vx, ball.vy)
    # Find the earliest touch within this tick.
    first, normal = dt, None
    for paddle in paddles:
        for q in corners(paddle):
            found = touch(p - q, v, ball.radius)
            if found is not None:
                t, n = found
                if t <= first:
                    first, normal = t, n
    # Fly there, bounce, and spend the rest of the tick.
    p = p + v * first
    if normal is not None:
        v = v - normal * (2 * v.dot(normal))
    p = p + v * (dt - first)
    ball.x, ball.y = p.x, p.y
    ball.vx, ball.vy = v.x, v.y
