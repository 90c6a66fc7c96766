function approach(y, target, speed, dt) {
  const step = speed * dt; // the longest move in one tick
  let move = target - y;
  if (move > step) {
    move = step;
  } else if (move < -step) {
    move = -step;
  }
  return y + move;
}
