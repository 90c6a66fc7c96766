-- Look ahead: test the next position, and turn instead of moving there.
local move = table.unpack(require("euler"))
local hit_walls = table.unpack(require("walls"))
local is_near = table.unpack(require("near"))
local half_size = table.unpack(require("bounds"))

-- Is the center within the paddle's length, and the edge past its face?
local function would_hit(p, dx, dy, r)
  if p.side == "left" then return math.abs(dy) <= p.height / 2 and dx - r < p.width / 2 end
  if p.side == "right" then return math.abs(dy) <= p.height / 2 and dx + r > -p.width / 2 end
  if p.side == "top" then return math.abs(dx) <= p.width / 2 and dy - r < p.height / 2 end
  return math.abs(dx) <= p.width / 2 and dy + r > -p.height / 2
end

-- Try the move in x alone, and then in y alone. Tells if the ball turned.
local function try_each_axis(ball, x, y, o, court)
  local w, h = half_size(o)
  w, h = w + ball.radius, h + ball.radius
  local hit_x = math.abs(x - o.x) < w and math.abs(ball.y - o.y) < h
  local hit_y = math.abs(ball.x - o.x) < w and math.abs(y - o.y) < h
  if hit_x then
    ball.vx = -court.restitution * ball.vx
    o.hit()
  end
  if hit_y then
    ball.vy = -court.restitution * ball.vy
    o.hit()
  end
  return hit_x or hit_y
end

function update(ball, paddles, court, dt)
  local x = ball.x + ball.vx * dt
  local y = ball.y + ball.vy * dt
  local turned = hit_walls(ball, x, y, court)

  for _, p in ipairs(paddles) do
    if would_hit(p, x - (p.x + p.vx * dt), y - (p.y + p.vy * dt), ball.radius) then
      if p.side == "left" or p.side == "right" then
        ball.vx = -court.restitution * ball.vx
      else
        ball.vy = -court.restitution * ball.vy
      end
      turned = true
    end
  end

  local step = math.max(math.abs(x - ball.x), math.abs(y - ball.y))
  for _, o in ipairs(court.obstacles) do
    if is_near(ball, o, step) and try_each_axis(ball, x, y, o, court) then turned = true end
  end

  if not turned then move(ball, court, dt) end
end
