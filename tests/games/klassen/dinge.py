import pygame


class Schlaeger(pygame.sprite.Sprite):
    def __init__(self, x):
        super().__init__()
        self.image = pygame.Surface((14, 90))
        self.image.fill("white")
        self.rect = self.image.get_rect(center=(x, 250))

    def schieben(self, weg):
        self.rect.y = max(0, min(self.rect.y + weg, 410))


class Kugel(pygame.sprite.Sprite):
    def __init__(self):
        super().__init__()
        self.image = pygame.Surface((18, 18), pygame.SRCALPHA)
        pygame.draw.circle(self.image, "white", (9, 9), 9)
        self.rect = self.image.get_rect()
        self.ort = pygame.Vector2(400, 250)
        self.tempo = pygame.Vector2(260, 190)

    def fliegen(self, zeit):
        self.ort += self.tempo * zeit
        if self.ort.y < 9 and self.tempo.y < 0 or self.ort.y > 491 and self.tempo.y > 0:
            self.tempo.y *= -1
        self.rect.center = self.ort

    def abprallen(self):
        self.tempo.x *= -1
