-- Least penetration: move, and push an overlapping ball out along the shallowest axis.
local move = table.unpack(require("euler"))
local hit_walls = table.unpack(require("walls"))
local is_near = table.unpack(require("near"))
local push_out = table.unpack(require("push"))
local half_size = table.unpack(require("bounds"))

-- The box has its center at (x, y), and half sizes w and h. Tells if the ball bounced.
local function hit_box(ball, court, x, y, w, h)
  local depth_x = w + ball.radius - math.abs(ball.x - x)
  local depth_y = h + ball.radius - math.abs(ball.y - y)
  if depth_x <= 0 or depth_y <= 0 then return false end
  if depth_x <= depth_y then return push_out(ball, vec(ball.x < x and -1 or 1, 0), depth_x, court) end
  return push_out(ball, vec(0, ball.y < y and -1 or 1), depth_y, court)
end

function update(ball, paddles, court, dt)
  move(ball, court, dt)
  hit_walls(ball, ball.x, ball.y, court)

  for _, p in ipairs(paddles) do
    hit_box(ball, court, p.x + p.vx * dt, p.y + p.vy * dt, p.width / 2, p.height / 2)
  end

  for _, o in ipairs(court.obstacles) do
    if is_near(ball, o, 0) and hit_box(ball, court, o.x, o.y, half_size(o)) then o.hit() end
  end
end
