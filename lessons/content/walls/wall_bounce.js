// The y velocity after testing the top and bottom walls.
function wallBounce(y, vy, radius, height) {
  if (y - radius <= 0 && vy < 0) {
    return -vy;
  }
  if (y + radius >= height && vy > 0) {
    return -vy;
  }
  return vy; // clear of both walls, or already leaving
}
