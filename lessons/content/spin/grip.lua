-- The speed along the paddle, and the spin.
function grip_ball(along, spin, paddle, radius, grip)
  local slip = along - paddle - radius * spin
  local drag = -grip * slip / 3
  return along + drag, spin - 2 * drag / radius
end
