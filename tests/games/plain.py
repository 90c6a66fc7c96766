"""pygame, with globals and Rects. It shows each frame twice, and keeps a best score in a file."""
import random

import pygame

WIDTH, HEIGHT = 640, 480
pygame.init()
screen = pygame.display.set_mode((WIDTH, HEIGHT))
clock = pygame.time.Clock()
ball = pygame.Rect(310, 230, 16, 16)
left = pygame.Rect(30, 200, 12, 80)
right = pygame.Rect(598, 200, 12, 80)
dx, dy = 4, 3
score = 0

while not pygame.event.get(pygame.QUIT):
    keys = pygame.key.get_pressed()
    left.y += 5 * (keys[pygame.K_s] - keys[pygame.K_w])
    right.y += 5 * (keys[pygame.K_DOWN] - keys[pygame.K_UP])
    left.clamp_ip(screen.get_rect())
    right.clamp_ip(screen.get_rect())

    ball.x += dx
    ball.y += dy
    if ball.top <= 0 and dy < 0:
        dy = -dy  # top
    if ball.bottom >= HEIGHT and dy > 0:
        dy = -dy  # bottom
    if ball.colliderect(left) and dx < 0:
        dx = -dx  # left
    if ball.colliderect(right) and dx > 0:
        dx = -dx  # right
    if ball.right < 0 or ball.left > WIDTH:
        score += 1
        with open("best.txt", "w") as file:
            file.write(str(score))
        ball.center = (WIDTH // 2, HEIGHT // 2)
        dx, dy = random.choice([-4, 4]), random.choice([-3, 2])

    screen.fill("black")
    for y in range(0, HEIGHT, 40):
        pygame.draw.rect(screen, "gray", (318, y, 4, 20))
    for thing in (left, right, ball):
        pygame.draw.rect(screen, "white", thing)
    pygame.display.update()
    pygame.display.flip()
    clock.tick(60)
