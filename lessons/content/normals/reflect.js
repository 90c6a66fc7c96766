// The velocity after a bounce. The normal must have length 1.
function reflect(vx, vy, nx, ny) {
  const along = vx * nx + vy * ny;
  if (along >= 0) { // not closing, so no bounce
    return [vx, vy];
  }
  return [vx - 2 * along * nx, vy - 2 * along * ny];
}
