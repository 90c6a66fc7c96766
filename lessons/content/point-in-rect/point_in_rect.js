// Is the point (px, py) in the rectangle centered on (cx, cy)?
function pointInRect(px, py, cx, cy, width, height) {
  const left = cx - width / 2;
  const right = cx + width / 2;
  const top = cy - height / 2; // y grows downward
  const bottom = cy + height / 2;
  return left <= px && px <= right
    && top <= py && py <= bottom;
}
