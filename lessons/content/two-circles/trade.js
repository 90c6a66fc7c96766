// The change in the first ball's velocity.
function trade(dx, dy, reach, wx, wy) {
  const d = Math.sqrt(dx * dx + dy * dy);
  if (d >= reach || d === 0) return [0, 0];
  const nx = dx / d, ny = dy / d;
  const closing = wx * nx + wy * ny;
  if (closing <= 0) return [0, 0];
  return [closing * nx, closing * ny];
}
