// The shortest move that takes the ball's box out of the paddle.
function pushOut(dx, dy, width, height, radius) {
  const depthX = width / 2 + radius - Math.abs(dx);
  const depthY = height / 2 + radius - Math.abs(dy);
  if (depthX <= 0 || depthY <= 0) return [0, 0];
  if (depthX <= depthY) {
    return dx < 0 ? [-depthX, 0] : [depthX, 0];
  }
  return dy < 0 ? [0, -depthY] : [0, depthY];
}
