-- The pushed-out center and the normal, or nil.
function push_out(x, y, r, left, top, right, bottom)
  local qx = math.max(left, math.min(x, right))
  local qy = math.max(top, math.min(y, bottom))
  local dx, dy = x - qx, y - qy
  local d = math.sqrt(dx * dx + dy * dy)
  if d > r or d == 0 then return nil end
  local nx, ny = dx / d, dy / d
  return qx + r * nx, qy + r * ny, nx, ny
end
