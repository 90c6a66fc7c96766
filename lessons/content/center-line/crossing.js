// How far along r, from p, is the side from q to q + s crossed?
function crossing(px, py, rx, ry, qx, qy, sx, sy) {
  const below = rx * sy - ry * sx;
  if (below === 0) return null; // parallel
  const dx = qx - px, dy = qy - py;
  const alpha = (dx * sy - dy * sx) / below;
  const beta = (dx * ry - dy * rx) / below;
  if (0 <= alpha && alpha <= 1 && 0 <= beta && beta <= 1) {
    return alpha;
  }
  return null;
}
