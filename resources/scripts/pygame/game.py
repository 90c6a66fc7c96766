# What goes around a student's own functions. Each PART is used only if their code needs it.
# PART things
"""My own Pong. W and S, or the up and down arrows, move the left paddle.

It needs pygame (pip install pygame), and nothing else.
"""
from __future__ import annotations

import math
import random

import pygame


class Ball:
    def __init__(self) -> None:
        self.x, self.y = 400.0, 300.0  # its center
        self.vx, self.vy = 0.0, 0.0  # in px a second
        self.radius = 8.0
        self.shape = "circle"
        self.time = 0.0  # since its serve
        self.memory = Memory()


class Paddle:
    def __init__(self, side: str, x: float, speed: float) -> None:
        self.x, self.y = x, 300.0  # its center
        self.vx, self.vy = 0.0, 0.0
        self.width, self.height = 16.0, 100.0
        self.side = side
        self.speed = speed
        self.memory = Memory()


class Court:
    width, height = 800, 600
    left = right = "goal"
    top = bottom = "wall"


class Memory(dict[object, float]):
    """memory.count is the same as memory["count"]."""

    def __getattr__(self, name: str) -> float:
        if name not in self:
            raise AttributeError(name)
        return self[name]

    def __setattr__(self, name: str, value: float) -> None:
        self[name] = value


# PART vec
class Vec(pygame.Vector2):
    def __init__(self, x: Ball | Paddle | Vec | float = 0, y: float = 0) -> None:
        super().__init__(*((x, y) if isinstance(x, (int, float)) else (x.x, x.y)))

    def unit(self) -> Vec:
        length = self.length() or 1
        return Vec(self.x / length, self.y / length)


vec = Vec


# PART tools
def slider(name: str, default: float, low: float, high: float) -> float:
    return default


class Draw:
    """Only Pong Lab shows what draw draws."""

    def __getattr__(self, shape: str) -> object:
        return lambda *place: None


draw = Draw()


# PART own
# ---- My own code ----

# PART stand-in for update
def update(ball: Ball, paddles: list[Paddle], court: Court, dt: float) -> None:
    ball.x += ball.vx * dt
    ball.y += ball.vy * dt


# PART steer
def steer(paddle: Paddle, ball: Ball, court: Court, dt: float) -> float:
    return (ball.y - paddle.y) / (paddle.speed * dt)


# PART loop
# ---- The game around it ----

def serve(ball: Ball, way: int) -> None:
    ball.x, ball.y = Court.width / 2, Court.height / 2
    ball.vx = way * 360.0
    ball.vy = random.choice([-1, 1]) * random.uniform(100, 240)
    ball.time = 0.0


def set_velocity(paddle: Paddle, share: float, ball: Ball, dt: float) -> None:
    """A paddle stops at a wall, and short of squeezing the ball against one."""
    low, high = paddle.height / 2, Court.height - paddle.height / 2
    if abs(ball.x - paddle.x) < paddle.width / 2 + ball.radius + abs(ball.vx) * dt:
        room = 3 * ball.radius
        if ball.y < paddle.y:
            low = min(paddle.y, low + room)
        else:
            high = max(paddle.y, high - room)
    y = paddle.y + max(-1, min(share, 1)) * paddle.speed * dt
    paddle.vy = (max(low, min(y, high)) - paddle.y) / dt


def main() -> None:
    pygame.init()
    screen = pygame.display.set_mode((Court.width, Court.height))
    pygame.display.set_caption("My own Pong")
    font = pygame.font.Font(None, 64)
    clock = pygame.time.Clock()
    dt = 1 / 60

    ball, court = Ball(), Court()
    left, right = Paddle("left", 40, 520), Paddle("right", 760, 220)
    score = [0, 0]
    serve(ball, 1)

    while not any(event.type == pygame.QUIT for event in pygame.event.get()):
        keys = pygame.key.get_pressed()
        up = keys[pygame.K_w] or keys[pygame.K_UP]
        down = keys[pygame.K_s] or keys[pygame.K_DOWN]
        set_velocity(left, down - up, ball, dt)
        set_velocity(right, steer(right, ball, court, dt), ball, dt)

        old_vx = ball.vx
        update(ball, [left, right], court, dt)
        ball.time += dt
        for paddle in (left, right):
            paddle.y += paddle.vy * dt

        # Each return is a little faster, up to a limit.
        if ball.vx * old_vx < 0:
            speed = math.hypot(ball.vx, ball.vy)
            factor = min(speed + 30, 900) / speed
            ball.vx *= factor
            ball.vy *= factor

        if ball.x < -ball.radius:
            score[1] += 1
            serve(ball, -1)
        elif ball.x > court.width + ball.radius:
            score[0] += 1
            serve(ball, 1)

        screen.fill("black")
        for paddle in (left, right):
            corner = (paddle.x - paddle.width / 2, paddle.y - paddle.height / 2)
            pygame.draw.rect(screen, "white", pygame.Rect(corner, (paddle.width, paddle.height)))
        pygame.draw.circle(screen, "white", (ball.x, ball.y), ball.radius)
        text = font.render(f"{score[0]}   {score[1]}", True, "gray")
        screen.blit(text, text.get_rect(center=(court.width / 2, 50)))
        pygame.display.flip()
        clock.tick(60)
    pygame.quit()


if __name__ == "__main__":
    main()
