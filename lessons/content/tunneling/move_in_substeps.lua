-- One tick in equal parts. The window runs from low to high.
function move_in_substeps(x, vx, dt, count, low, high)
  for _ = 1, count do
    x = x + vx * dt / count
    if vx > 0 and low < x and x < high then
      vx = -vx
    end
  end
  return x, vx
end
