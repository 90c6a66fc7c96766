# Center-to-center line: after a box overlap, the line between the centers picks the side.
from ponglab import Ball, Court, Paddle, Vec, vec

TOWARD = {"left": vec(-1, 0), "right": vec(1, 0),
          "top": vec(0, -1), "bottom": vec(0, 1)}


# Does the segment from p to p + r cross the one from q to q + s?
def crosses(p: Vec, r: Vec, q: Vec, s: Vec) -> bool:
    area = r.cross(s)
    if area == 0:
        return False
    alpha: float = (q - p).cross(s) / area
    beta: float = (q - p).cross(r) / area
    return 0 <= alpha <= 1 and 0 <= beta <= 1


def hit_paddle(ball: Ball, center: Vec, width: float, height: float) -> None:
    p = vec(ball.x, ball.y)
    r = center - p
    low = center - vec(width, height) / 2
    across, down = vec(width, 0), vec(0, height)
    if crosses(p, r, low, across):  # top
        ball.vy = -ball.vy
    elif crosses(p, r, low + across, down):  # right
        ball.vx = -ball.vx
    elif crosses(p, r, low + down, across):  # bottom
        ball.vy = -ball.vy
    elif crosses(p, r, low, down):  # left
        ball.vx = -ball.vx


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
        center = vec(p.x + p.vx * dt, p.y + p.vy * dt)
        if (vec(ball.vx, ball.vy).dot(TOWARD[p.side]) > 0
                and abs(ball.x - center.x) < p.width / 2 + r
                and abs(ball.y - center.y) < p.height / 2 + r):
            hit_paddle(ball, center, p.width, p.height)
