// The ball's y and vy, one tick later.
function fall(y, vy, g, e, floor, dt) {
  y += (vy + g * dt / 2) * dt;
  vy += g * dt;
  if (y > floor && vy > 0) {
    vy = -e * vy;
  }
  return [y, vy];
}
