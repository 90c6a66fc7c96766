"""Your own Pong physics, for Pong Lab to play, referee and check.

    ponglab check -- python3 pong.py
    ponglab -- python3 pong.py

On Windows, type py in place of python3.
"""
import sys
from dataclasses import dataclass, field


# Positions are centers, in px, and y runs down. Velocities are in px a second.
@dataclass
class Ball:
    x: float
    y: float
    vx: float
    vy: float
    radius: float
    mass: float = 1


@dataclass
class Paddle:  # as the tick starts
    x: float
    y: float
    width: float
    height: float
    vx: float
    vy: float


@dataclass
class Obstacle:  # a brick or a bumper. A Pong has none
    place: int
    shape: str  # "box" or "circle"
    x: float
    y: float
    width: float
    height: float
    angle: float  # in degrees
    radius: float
    hits: float  # that are left; 0 if it never goes

    def hit(self) -> None:
        print("hit", self.place)


@dataclass
class Court:
    width: float
    height: float
    walls: str  # some of the letters l, r, t and b. The other sides are goals
    gravity_x: float = 0
    gravity_y: float = 0
    restitution: float = 1
    obstacles: list[Obstacle] = field(default_factory=list)


def update(ball: Ball, paddles: list[Paddle], court: Court, dt: float) -> None:
    """Move the ball through one tick of dt seconds. Pong Lab scores."""
    # If your game keeps the ball's top left corner and px a frame, convert:
    #     x = ball.x - ball.radius        dx = ball.vx * dt
    # and at the end convert back:
    #     ball.x = x + ball.radius        ball.vx = dx / dt
    r = ball.radius
    ball.x += ball.vx * dt
    ball.y += ball.vy * dt
    if "t" in court.walls and ball.y - r < 0:
        ball.vy = abs(ball.vy)
    if "b" in court.walls and ball.y + r > court.height:
        ball.vy = -abs(ball.vy)
    if "l" in court.walls and ball.x - r < 0:
        ball.vx = abs(ball.vx)
    if "r" in court.walls and ball.x + r > court.width:
        ball.vx = -abs(ball.vx)

    for paddle in paddles:
        paddle.x += paddle.vx * dt
        paddle.y += paddle.vy * dt
        if (abs(ball.x - paddle.x) < paddle.width / 2 + r
                and abs(ball.y - paddle.y) < paddle.height / 2 + r):
            pass  # YOUR TURN: the ball is in this paddle. Bounce it.


def collide(a: Ball, b: Ball, restitution: float) -> None:
    """Only where balls meet: these two are near. If they touch, bounce them."""


def answer_ticks() -> None:
    """The adapter: one question in, one line out. There is no need to touch it."""
    print("wants scene\nwants collide")
    scene: list[str] = []
    for line in sys.stdin:
        words = line.split()
        if words[0] == "scene":
            scene = words
            continue
        if words[0] == "collide":
            a, b = Ball(*map(float, words[2:8])), Ball(*map(float, words[8:]))
            collide(a, b, float(words[1]))
            print("balls", a.x, a.y, a.vx, a.vy, b.x, b.y, b.vx, b.vy, flush=True)
            continue
        court = Court(float(words[2]), float(words[3]), words[4])
        numbers = [float(word) for word in words[5:]]
        ball = Ball(*numbers[:5])
        paddles = [Paddle(*numbers[at:at + 6])
                   for at in range(6, len(numbers), 6)]
        if scene:
            court.gravity_x, court.gravity_y, court.restitution, ball.mass = map(float, scene[1:5])
            court.obstacles = [Obstacle(place, scene[at], *map(float, scene[at + 1:at + 8]))
                               for place, at in enumerate(range(6, len(scene), 8))]
            scene = []
        update(ball, paddles, court, float(words[1]))
        print("ball", ball.x, ball.y, ball.vx, ball.vy, flush=True)


if __name__ == "__main__":
    answer_ticks()
