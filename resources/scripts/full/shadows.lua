local function ball_shape(ball)
  local half = ball.shape == "square" and ball.radius or 0
  return {w = half, h = half, r = ball.radius - half, u = vec(1, 0), v = vec(0, 1)}
end

-- How far a shape's shadow on an axis reaches to each side of its center.
local function shadow(s, axis)
  return s.w * math.abs(s.u:dot(axis)) + s.h * math.abs(s.v:dot(axis)) + s.r
end

-- From a shape's nearest corner to a point. A circle's only corner is its center.
local function from_corner(s, point)
  local way = point - s.u * (point:dot(s.u) < 0 and -s.w or s.w) - s.v * (point:dot(s.v) < 0 and -s.h or s.h)
  return way:length() > 0 and way:unit() or vec(1, 0)
end

-- The widest gap between the shadows of a and b, and its axis, which points at a.
-- It is negative if they overlap. `offset` runs from b's center to a's.
local function widest_gap(offset, a, b)
  local axes = b.r == 0 and {b.u, b.v} or {}
  if a.r == 0 then
    table.insert(axes, a.u)
    table.insert(axes, a.v)
  end
  if a.r > 0 or b.r > 0 then table.insert(axes, from_corner(a.r > 0 and b or a, offset)) end

  local widest, n = -math.huge, axes[1]
  for _, axis in ipairs(axes) do
    local apart = offset:dot(axis)
    local gap = math.abs(apart) - shadow(a, axis) - shadow(b, axis)
    if gap > widest then widest, n = gap, apart < 0 and -axis or axis end
  end
  return widest, n
end

return {ball_shape, widest_gap}
