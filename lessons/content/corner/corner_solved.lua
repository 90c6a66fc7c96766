-- m is the ball's center minus the corner, v is its
-- velocity and r its radius. Return the time of the
-- touch and the normal, or nil if there is no touch.
local function touch(m, v, r)
  local a = v:dot(v)
  local b = 2 * m:dot(v)
  local c = m:dot(m) - r * r
  local d = b * b - 4 * a * c
  if b >= 0 or d <= 0 then return nil end
  local t = (-b - math.sqrt(d)) / (2 * a)
  return t, (m + v * t) / r
end

local function corners(paddle)
  local x, y = paddle.x, paddle.y
  local w, h = paddle.width / 2, paddle.height / 2
  return {vec(x - w, y - h), vec(x + w, y - h),
          vec(x - w, y + h), vec(x + w, y + h)}
end

function update(ball, paddles, court, dt)
  local p = vec(ball.x, ball.y)
  local v = vec(ball.vx, ball.vy)
  -- Find the earliest touch within this tick.
  local first, normal = dt, nil
  for _, paddle in ipairs(paddles) do
    for _, q in ipairs(corners(paddle)) do
      local t, n = touch(p - q, v, ball.radius)
      if t and t <= first then
        first, normal = t, n
      end
    end
  end
  -- Fly there, bounce, and spend the rest of the tick.
  p = p + v * first
  if normal then
    v = v - normal * (2 * v:dot(normal))
  end
  p = p + v * (dt - first)
  ball.x, ball.y = p.x, p.y
  ball.vx, ball.vy = v.x, v.y
end
