-- A shape is a box with half sizes w and h along its own axes u and v, or a circle with radius r.
local function paddle_shape(p)
  return {w = p.width / 2, h = p.height / 2, r = 0, u = vec(1, 0), v = vec(0, 1)}
end

local function obstacle_shape(o)
  local turn = math.rad(o.angle)
  local u = vec(math.cos(turn), math.sin(turn))
  return {w = o.width / 2 - o.radius, h = o.height / 2 - o.radius, r = o.radius, u = u, v = vec(-u.y, u.x)}
end

return {obstacle_shape, paddle_shape}
