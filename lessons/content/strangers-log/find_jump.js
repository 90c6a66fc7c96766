// The tick from which the ball jumps the right paddle, or null.
function findJump(xs, firstTick, low, high) {
  for (let i = 0; i < xs.length - 1; i++) {
    if (xs[i] <= low && xs[i + 1] >= high) {
      return firstTick + i;
    }
  }
  return null;
}
