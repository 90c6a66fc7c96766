// The closest point, from the wall's center.
function closestOnTurned(dx, dy, ux, uy, hx, hy) {
  let along = dx * ux + dy * uy;
  let across = dx * uy - dy * ux;
  along = Math.max(-hx, Math.min(along, hx));
  across = Math.max(-hy, Math.min(across, hy));
  return [along * ux + across * uy, along * uy - across * ux];
}
