# One whole tick: move the ball, then bounce it.
from ponglab import Ball, Court, Paddle


def update(ball: Ball, paddles: list[Paddle],
           court: Court, dt: float) -> None:
    r = ball.radius
    ball.x += ball.vx * dt
    ball.y += ball.vy * dt

    # The ball speeds up all through the tick, so it goes half of g dt dt farther.
    g = court.gravity
    ball.x += g.x * dt * dt / 2
    ball.y += g.y * dt * dt / 2
    ball.vx += g.x * dt
    ball.vy += g.y * dt

    for p in paddles:
        # Your turn: if the ball touches p, turn it around.
        # p.x and p.y are its center; see p.width and p.height.
        pass

    for o in court.obstacles:
        # Your turn: if the ball touches o, turn it and call o.hit().
        # o.x and o.y are its center; see o.shape, o.width and o.angle.
        pass

    # y counts down from the top. A bounce keeps the share e of the speed.
    e = court.restitution
    if court.left == "wall" and ball.x < r and ball.vx < 0:
        ball.vx *= -e
    if court.right == "wall" and ball.x > court.width - r and ball.vx > 0:
        ball.vx *= -e
    if court.top == "wall" and ball.y < r and ball.vy < 0:
        ball.vy *= -e
    if court.bottom == "wall" and ball.y > court.height - r and ball.vy > 0:
        ball.vy *= -e


# Called for two balls that are near each other.
def collide(a: Ball, b: Ball, court: Court) -> None:
    # Your turn: if they touch, change both velocities.
    # See a.radius, a.mass and court.restitution.
    pass
