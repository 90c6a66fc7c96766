-- Separating axes: move, then look for a gap between the ball's shadow and a shape's.
local move = table.unpack(require("euler"))
local hit_walls = table.unpack(require("walls"))
local is_near = table.unpack(require("near"))
local push_out = table.unpack(require("push"))
local obstacle_shape, paddle_shape = table.unpack(require("shapes"))
local ball_shape, widest_gap = table.unpack(require("shadows"))

-- With no gap on any axis, the least overlap is the shortest way out. Tells if the ball bounced.
local function hit_shape(ball, center, s, court)
  local gap, n = widest_gap(vec(ball) - center, ball_shape(ball), s)
  return gap < 0 and push_out(ball, n, -gap, court)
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
