// Both balls' new speeds along the normal.
function pushApart(u1, m1, u2, m2) {
  const closing = u2 - u1;
  if (closing <= 0) return [u1, u2];
  const j = 2 * closing * m1 * m2 / (m1 + m2);
  return [u1 + j / m1, u2 - j / m2];
}
