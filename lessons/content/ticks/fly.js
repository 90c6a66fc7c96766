// Where the ball is after some ticks. dts holds their lengths.
function fly(x, y, vx, vy, dts) {
  for (const dt of dts) {
    // One tick: px/s times seconds gives px.
    x = x + vx * dt;
    y = y + vy * dt;
  }
  return [x, y];
}
