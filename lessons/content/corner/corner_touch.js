// The time of the touch and the normal, or null.
function cornerTouch(mx, my, vx, vy, r, timeLeft) {
  const a = vx * vx + vy * vy;
  const b = 2 * (mx * vx + my * vy);
  const c = mx * mx + my * my - r * r;
  const d = b * b - 4 * a * c;
  if (b >= 0 || d <= 0) return null;
  const t = Math.max((-b - Math.sqrt(d)) / (2 * a), 0);
  if (t > timeLeft) return null;
  return [t, (mx + vx * t) / r, (my + vy * t) / r];
}
