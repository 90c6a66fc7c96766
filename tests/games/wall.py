"""A Breakout in pygame, with a list of Rects. Where the ball was before tells the side."""
import pygame

WIDTH, HEIGHT = 600, 480
pygame.init()
screen = pygame.display.set_mode((WIDTH, HEIGHT))
clock = pygame.time.Clock()
ball = pygame.Rect(300, 380, 12, 12)
paddle = pygame.Rect(260, 440, 80, 12)
bricks = [pygame.Rect(60 * column, 60 + 20 * row, 60, 20)
          for row in range(5) for column in range(10)]
dx, dy = 3, -4
score = 0

while not pygame.event.get(pygame.QUIT):
    keys = pygame.key.get_pressed()
    paddle.x += 6 * (keys[pygame.K_RIGHT] - keys[pygame.K_LEFT])
    paddle.clamp_ip(screen.get_rect())

    before = ball.copy()
    ball.x += dx
    ball.y += dy
    if ball.left <= 0 and dx < 0 or ball.right >= WIDTH and dx > 0:
        dx = -dx
    if ball.top <= 0 and dy < 0:
        dy = -dy
    if ball.colliderect(paddle) and dy > 0:
        dy = -dy
    if ball.top > HEIGHT:
        ball.topleft, dy = (300, 380), -4
    for brick in sorted(bricks, key=lambda each: abs(each.centerx - before.centerx)):
        if ball.colliderect(brick):
            if before.bottom > brick.top and before.top < brick.bottom:
                dx = -dx  # side
            else:
                dy = -dy  # face
            bricks.remove(brick)
            score += 1
            break

    screen.fill("black")
    for brick in bricks:
        pygame.draw.rect(screen, "red", brick)
        pygame.draw.rect(screen, "pink", brick.inflate(-8, -8))
    pygame.draw.rect(screen, "white", paddle)
    pygame.draw.rect(screen, "white", ball)
    pygame.display.flip()
    clock.tick(60)
