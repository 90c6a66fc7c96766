function runFrame(previous, x, v, acc, frame, dt) {
  acc += Math.min(frame, 0.25); // the cap
  while (acc >= dt) {
    previous = x;
    x += v * dt; // one tick
    acc -= dt;
  }
  const alpha = acc / dt;
  const drawn = previous + alpha * (x - previous);
  return [previous, x, acc, drawn];
}
