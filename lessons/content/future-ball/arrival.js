function arrivalY(x, y, vx, vy, line, top, bottom) {
  if ((line - x) * vx <= 0) return null; // not heading there
  const t = (line - x) / vx;
  y = y + vy * t;
  while (y < top || y > bottom) { // one fold for each bounce
    const turn = y > bottom ? bottom : top;
    y = 2 * turn - y;
  }
  return y;
}
