from ponglab import Ball, Court, Vec


# Pushes the ball out along the normal n, and bounces it if it is closing. Tells if it bounced.
def push_out(ball: Ball, n: Vec, depth: float, court: Court) -> bool:
    ball.x += n.x * depth
    ball.y += n.y * depth
    closing: float = -(ball.vx * n.x + ball.vy * n.y)
    if closing > 0:
        ball.vx += (1 + court.restitution) * closing * n.x
        ball.vy += (1 + court.restitution) * closing * n.y
    return closing > 0
