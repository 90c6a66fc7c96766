"""pygame, with classes, locals, German names, a title screen and a computer opponent."""
import pygame

from dinge import Kugel, Schlaeger


def titel(fenster):
    fenster.blit(pygame.font.SysFont("arial", 40).render("Start", True, "white"), (100, 100))
    while True:
        pygame.display.flip()
        for ereignis in pygame.event.get():
            if ereignis.type == pygame.KEYDOWN and ereignis.key == pygame.K_RETURN:
                return


def spielen(fenster):
    uhr = pygame.time.Clock()
    kugel, spieler, gegner = Kugel(), Schlaeger(40), Schlaeger(760)
    alle = pygame.sprite.Group(kugel, spieler, gegner)
    while not pygame.event.get(pygame.QUIT):
        zeit = uhr.tick(60) / 1000
        tasten = pygame.key.get_pressed()
        spieler.schieben(6 * (tasten[pygame.K_DOWN] - tasten[pygame.K_UP]))
        gegner.schieben(max(-1, min(kugel.rect.centery - gegner.rect.centery, 1)))
        kugel.fliegen(zeit)
        if kugel.rect.colliderect(spieler.rect) and kugel.tempo.x < 0:
            kugel.abprallen()  # links
        if kugel.rect.colliderect(gegner.rect) and kugel.tempo.x > 0:
            kugel.abprallen()  # rechts
        if not 0 < kugel.ort.x < 800:
            pygame.time.wait(1000)
            kugel.ort.update(400, 250)
        fenster.fill("black")
        alle.draw(fenster)
        pygame.display.flip()


pygame.init()
titel(pygame.display.set_mode((800, 500)))
spielen(pygame.display.get_surface())
