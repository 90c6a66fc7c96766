def run_frame(previous: float, x: float, v: float,
              acc: float, frame: float, dt: float
              ) -> tuple[float, float, float, float]:
    acc += min(frame, 0.25)  # the cap
    while acc >= dt:
        previous = x
        x += v * dt  # one tick
        acc -= dt
    alpha = acc / dt
    drawn = previous + alpha * (x - previous)
    return previous, x, acc, drawn
