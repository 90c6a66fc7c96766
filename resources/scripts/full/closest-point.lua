-- Closest point: move, then measure to a shape's nearest point, and push the ball out.
local move = table.unpack(require("euler"))
local hit_walls = table.unpack(require("walls"))
local is_near = table.unpack(require("near"))
local push_out = table.unpack(require("push"))
local obstacle_shape, paddle_shape = table.unpack(require("shapes"))

-- Tells if the ball bounced.
local function hit_shape(ball, center, s, court)
  -- The ball's center p and the nearest point q, along the shape's own axes.
  local offset = vec(ball) - center
  local p = vec(offset:dot(s.u), offset:dot(s.v))
  local q = vec(math.max(-s.w, math.min(p.x, s.w)), math.max(-s.h, math.min(p.y, s.h)))
  local distance, n = (p - q):length(), (p - q):unit()
  if distance > ball.radius + s.r then return false end

  -- A center that is inside leaves by the nearest side.
  if p == q and s.w - math.abs(p.x) <= s.h - math.abs(p.y) then
    distance, n = math.abs(p.x) - s.w, vec(p.x > 0 and 1 or -1, 0)
  elseif p == q then
    distance, n = math.abs(p.y) - s.h, vec(0, p.y > 0 and 1 or -1)
  end
  return push_out(ball, s.u * n.x + s.v * n.y, ball.radius + s.r - distance, court)
end

function update(ball, paddles, court, dt)
  move(ball, court, dt)
  hit_walls(ball, ball.x, ball.y, court)

  for _, p in ipairs(paddles) do
    hit_shape(ball, vec(p.x + p.vx * dt, p.y + p.vy * dt), paddle_shape(p), court)
  end

  for _, o in ipairs(court.obstacles) do
    if is_near(ball, o, 0) and hit_shape(ball, vec(o), obstacle_shape(o), court) then o.hit() end
  end
end
