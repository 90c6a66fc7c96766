// One tick in equal parts. The window runs from low to high.
function moveInSubsteps(x, vx, dt, count, low, high) {
  for (let i = 0; i < count; i++) {
    x += vx * dt / count;
    if (vx > 0 && low < x && x < high) {
      vx = -vx;
    }
  }
  return [x, vx];
}
