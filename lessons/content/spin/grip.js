// The speed along the paddle, and the spin.
function gripBall(along, spin, paddle, radius, grip) {
  const slip = along - paddle - radius * spin;
  const drag = -grip * slip / 3;
  return [along + drag, spin - 2 * drag / radius];
}
