// The pushed-out center and the normal, or null.
function pushOut(x, y, r, left, top, right, bottom) {
  const qx = Math.max(left, Math.min(x, right));
  const qy = Math.max(top, Math.min(y, bottom));
  const dx = x - qx, dy = y - qy;
  const d = Math.sqrt(dx * dx + dy * dy);
  if (d > r || d === 0) return null;
  const nx = dx / d, ny = dy / d;
  return [qx + r * nx, qy + r * ny, nx, ny];
}
