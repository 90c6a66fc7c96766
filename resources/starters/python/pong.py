"""Your own Pong physics, for Pong Lab to play, referee and check.

    ponglab check -- python3 pong.py
    ponglab -- python3 pong.py
"""
import sys
from dataclasses import dataclass


# Positions are centers, in px, and y runs down. Velocities are in px a second.
@dataclass
class Ball:
    x: float
    y: float
    vx: float
    vy: float
    radius: float


@dataclass
class Paddle:  # as the tick starts
    x: float
    y: float
    width: float
    height: float
    vx: float
    vy: float


@dataclass
class Court:
    width: float
    height: float
    walls: str  # some of the letters l, r, t and b. The other sides are goals


def update(ball: Ball, paddles: list[Paddle], court: Court, dt: float) -> None:
    """Move the ball through one tick of dt seconds. Pong Lab scores."""
    # Many games keep the ball's top left corner, and its speed in px a frame.
    # If yours does not, leave out these lines and the last two.
    size = 2 * ball.radius
    x, y = ball.x - ball.radius, ball.y - ball.radius
    dx, dy = ball.vx * dt, ball.vy * dt

    x += dx
    y += dy
    if "t" in court.walls and y < 0:
        dy = abs(dy)
    if "b" in court.walls and y + size > court.height:
        dy = -abs(dy)
    if "l" in court.walls and x < 0:
        dx = abs(dx)
    if "r" in court.walls and x + size > court.width:
        dx = -abs(dx)

    for paddle in paddles:
        # The paddle's top left corner, once it has moved.
        left = paddle.x + paddle.vx * dt - paddle.width / 2
        top = paddle.y + paddle.vy * dt - paddle.height / 2
        if (left - size < x < left + paddle.width
                and top - size < y < top + paddle.height):
            pass  # YOUR TURN: the ball is in this paddle. Bounce it.

    # Back to the center, and to px a second.
    ball.x, ball.y = x + ball.radius, y + ball.radius
    ball.vx, ball.vy = dx / dt, dy / dt


def answer_ticks() -> None:
    """The adapter: one line in, one line out. There is no need to touch it."""
    for line in sys.stdin:
        words = line.split()
        court = Court(float(words[2]), float(words[3]), words[4])
        numbers = [float(word) for word in words[5:]]
        ball = Ball(*numbers[:5])
        paddles = [Paddle(*numbers[at:at + 6])
                   for at in range(6, len(numbers), 6)]
        update(ball, paddles, court, float(words[1]))
        print("ball", ball.x, ball.y, ball.vx, ball.vy, flush=True)


if __name__ == "__main__":
    answer_ticks()
