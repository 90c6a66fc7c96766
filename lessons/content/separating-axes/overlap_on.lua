-- How far the two shadows overlap on one axis.
function overlap_on(ux, uy, dx, dy, r, ax, ay, hx, hy)
  local ball = r * (math.abs(ux) + math.abs(uy))
  local along = hx * math.abs(ax * ux + ay * uy)
  local across = hy * math.abs(ax * uy - ay * ux)
  return ball + along + across - math.abs(dx * ux + dy * uy)
end
