"""A Breakout in which every brick turns the ball's y, whichever side is hit.

Play with the arrow keys.
"""
import pygame

WIDTH, HEIGHT = 640, 480
pygame.display.init()
screen = pygame.display.set_mode((WIDTH, HEIGHT))
clock = pygame.time.Clock()
ball = pygame.Rect(314, 400, 12, 12)
paddle = pygame.Rect(280, 440, 80, 10)
bricks = [pygame.Rect(1 + 64 * column, 60 + 24 * row, 62, 22)
          for row in range(4) for column in range(10)]
vx, vy = 3, -4

while bricks and not pygame.event.get(pygame.QUIT):
    pygame.event.clear()
    keys = pygame.key.get_pressed()
    paddle.x += 6 * (keys[pygame.K_RIGHT] - keys[pygame.K_LEFT])
    paddle.clamp_ip(screen.get_rect())

    ball.move_ip(vx, vy)
    if ball.left <= 0 and vx < 0 or ball.right >= WIDTH and vx > 0:
        vx = -vx
    if ball.top <= 0 and vy < 0 or ball.colliderect(paddle) and vy > 0:
        vy = -vy
    if ball.top > HEIGHT:
        ball.topleft, vy = (314, 400), -4
    for brick in bricks[:]:
        if ball.colliderect(brick):
            vy = -vy
            bricks.remove(brick)

    screen.fill("black")
    for brick in bricks:
        screen.fill("orange", brick)
    screen.fill("white", paddle)
    screen.fill("white", ball)
    pygame.display.flip()
    clock.tick(60)
