-- The time of the touch and the normal, or nil.
function corner_touch(mx, my, vx, vy, r, time_left)
  local a = vx * vx + vy * vy
  local b = 2 * (mx * vx + my * vy)
  local c = mx * mx + my * my - r * r
  local d = b * b - 4 * a * c
  if b >= 0 or d <= 0 then return nil end
  local t = math.max((-b - math.sqrt(d)) / (2 * a), 0)
  if t > time_left then return nil end
  return t, (mx + vx * t) / r, (my + vy * t) / r
end
