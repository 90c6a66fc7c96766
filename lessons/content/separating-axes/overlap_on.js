// How far the two shadows overlap on one axis.
function overlapOn(ux, uy, dx, dy, r, ax, ay, hx, hy) {
  const ball = r * (Math.abs(ux) + Math.abs(uy));
  const along = hx * Math.abs(ax * ux + ay * uy);
  const across = hy * Math.abs(ax * uy - ay * ux);
  return ball + along + across - Math.abs(dx * ux + dy * uy);
}
