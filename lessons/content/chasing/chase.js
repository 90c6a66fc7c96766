function chase(paddleY, ballY, speed, dt, deadzone) {
  const gap = ballY - paddleY;
  const step = speed * dt;
  if (gap > deadzone) {
    return paddleY + step;
  } else if (gap < -deadzone) {
    return paddleY - step;
  }
  return paddleY; // close enough
}
