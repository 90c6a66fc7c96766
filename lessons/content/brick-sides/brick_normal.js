// The normal of the side that was hit, or 0, 0.
function brickNormal(dx, dy, r, hx, hy) {
  const depthX = hx + r - Math.abs(dx);
  const depthY = hy + r - Math.abs(dy);
  if (depthX <= 0 || depthY <= 0) return [0, 0];
  if (depthX < depthY) {
    return [dx < 0 ? -1 : 1, 0];
  }
  return [0, dy < 0 ? -1 : 1];
}
