// One tick of the fake ball. Returns its new y and vy.
function moveFake(y, vy, factor, dt, low, high) {
  y = y + factor * vy * dt;
  if (y < low) {
    return [2 * low - y, -vy];
  }
  if (y > high) {
    return [2 * high - y, -vy];
  }
  return [y, vy];
}
