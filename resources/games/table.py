"""What the three example games share: the window, the log and the adapter.

    python3 sticky.py > game.csv      play with W and S; an AI plays until then
    python3 sticky.py --frames 9000   the AIs alone, as fast as they can
    python3 sticky.py --lab           answer Pong Lab's ticks
"""
import argparse
import random
import sys
from dataclasses import dataclass
from typing import Callable

WIDTH, HEIGHT = 640, 480
BALL = 10  # it is square
THICKNESS, LENGTH = 10, 80
CONVENTIONS = f"""\
# court = [0, 0, {WIDTH}, {HEIGHT}]
# walls = "top,bottom"
# ball_shape = "square"
# ball_size = {BALL}
# ball_anchor = "corner"
# paddle_size = [{THICKNESS}, {LENGTH}]
# paddle_anchor = "corner"
# velocity = "per-tick"
# tick_rate = 60
tick,ball_x,ball_y,ball_vx,ball_vy,left_x,left_y,right_x,right_y,rally"""


@dataclass
class Body:
    """A top left corner, and a velocity in px a frame."""
    x: float
    y: float
    vx: float = 0
    vy: float = 0


# Moves the ball through one frame. The paddles have already moved.
Update = Callable[[Body, list[Body]], None]


def serve() -> Body:
    return Body((WIDTH - BALL) / 2, (HEIGHT - BALL) / 2,
                random.choice([-4, 4]), random.uniform(-4, 4))


def move(paddle: Body, wanted: float) -> None:
    y = max(0, min(paddle.y + max(-6, min(wanted, 6)), HEIGHT - LENGTH))
    paddle.vy, paddle.y = y - paddle.y, y


def play(update: Update, frames: int) -> None:
    import pygame  # here, so that --lab starts at once and prints no banner

    pygame.display.init()
    screen = pygame.display.set_mode((WIDTH, HEIGHT))
    clock = pygame.time.Clock()
    ball, paddles = serve(), [Body(30, 200), Body(600, 200)]
    score, tick, rally, aim, human = [0, 0], 0, 0, 0.0, False
    print(CONVENTIONS)
    while tick != frames and not pygame.event.get(pygame.QUIT):
        print(tick, ball.x, ball.y, ball.vx, ball.vy, paddles[0].x,
              paddles[0].y, paddles[1].x, paddles[1].y, rally,
              sep=",", flush=True)
        pygame.event.clear()
        keys = pygame.key.get_pressed()
        push = keys[pygame.K_s] - keys[pygame.K_w]
        human = human or push != 0
        for side, paddle in enumerate(paddles):
            # Like a person, it misjudges, and lunges at the last moment.
            error = aim if abs(ball.x - paddle.x) > 2 * BALL else 0
            chase = ball.y + (BALL - LENGTH) / 2 + error - paddle.y
            move(paddle, 6 * push if human and side == 0 else chase / 4)

        heading = ball.vx
        update(ball, paddles)
        if ball.vx * heading < 0:
            rally, aim = rally + 1, random.uniform(-85, 85)
        if not -BALL < ball.x < WIDTH:
            score[ball.x < 0] += 1
            pygame.display.set_caption("{} : {}".format(*score))
            ball, rally, aim = serve(), 0, 0

        tick += 1
        if frames < 0:
            screen.fill("black")
            screen.fill("white", (int(ball.x), int(ball.y), BALL, BALL))
            for paddle in paddles:
                screen.fill("white", (int(paddle.x), int(paddle.y),
                                      THICKNESS, LENGTH))
            pygame.display.flip()
            clock.tick(60)


def answer_ticks(update: Update) -> None:
    """Pong Lab has centers, px a second, and paddles yet to move."""
    for line in sys.stdin:
        words = line.split()
        dt = float(words[1])
        x, y, vx, vy, _, _, *rest = map(float, words[5:])
        ball = Body(x - BALL / 2, y - BALL / 2, vx * dt, vy * dt)
        paddles = [Body(px - THICKNESS / 2, py + pvy * dt - LENGTH / 2,
                        0, pvy * dt)
                   for px, py, pvy in zip(rest[0::6], rest[1::6], rest[5::6])]
        update(ball, paddles)
        print("ball", ball.x + BALL / 2, ball.y + BALL / 2,
              ball.vx / dt, ball.vy / dt, flush=True)


def run(update: Update) -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--frames", type=int, default=-1)
    parser.add_argument("--lab", action="store_true")
    arguments = parser.parse_args()
    if arguments.lab:
        answer_ticks(update)
    else:
        random.seed(1 if arguments.frames >= 0 else None)
        play(update, arguments.frames)
