function run_frame(previous, x, v, acc, frame, dt)
  acc = acc + math.min(frame, 0.25) -- the cap
  while acc >= dt do
    previous = x
    x = x + v * dt -- one tick
    acc = acc - dt
  end
  local alpha = acc / dt
  local drawn = previous + alpha * (x - previous)
  return previous, x, acc, drawn
end
