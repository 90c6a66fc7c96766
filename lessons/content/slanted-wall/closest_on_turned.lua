-- The closest point, from the wall's center.
function closest_on_turned(dx, dy, ux, uy, hx, hy)
  local along = dx * ux + dy * uy
  local across = dx * uy - dy * ux
  along = math.max(-hx, math.min(along, hx))
  across = math.max(-hy, math.min(across, hy))
  return along * ux + across * uy, along * uy - across * ux
end
