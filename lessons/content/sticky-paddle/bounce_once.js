// The ball's new x and vx, at a paddle on the right.
function bounceOnce(overlaps, x, vx, nudge) {
  // A ball that is moving left has had its bounce.
  if (overlaps && vx > 0) {
    vx = -vx;
    x = x - nudge;
  }
  return [x, vx];
}
