// When does the center reach the line, beside the face? Or null.
function timeToFace(x, y, vx, vy, line, top, bottom, timeLeft) {
  if (vx <= 0) return null; // not closing
  const t = (line - x) / vx;
  if (t < 0 || t > timeLeft) return null;
  const yThen = y + vy * t;
  if (yThen < top || yThen > bottom) return null;
  return t;
}
