function aimedBounce(ballY, paddleY, length, speed, maxAngle) {
  let k = (ballY - paddleY) / (length / 2);
  if (k > 1) k = 1;
  if (k < -1) k = -1;
  const theta = k * maxAngle * Math.PI / 180;
  const vx = -speed * Math.cos(theta); // minus: to the left
  const vy = speed * Math.sin(theta);
  return [vx, vy];
}
