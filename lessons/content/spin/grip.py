# The speed along the paddle, and the spin.
def grip_ball(along: float, spin: float, paddle: float,
              radius: float, grip: float) -> tuple[float, float]:
    slip = along - paddle - radius * spin
    drag = -grip * slip / 3
    return along + drag, spin - 2 * drag / radius
