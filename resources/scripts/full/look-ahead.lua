-- Look ahead: test the next position, and turn instead of moving there.
local move = table.unpack(require("euler"))
local hit_walls, negate = table.unpack(require("walls"))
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
  local turned = false
  for _, try in ipairs({{axis = "x", x = x, y = ball.y}, {axis = "y", x = ball.x, y = y}}) do
    if math.abs(try.x - o.x) < w + ball.radius and math.abs(try.y - o.y) < h + ball.radius then
      negate(ball, try.axis, court)
      o.hit()
      turned = true
    end
  end
  return turned
end

function update(ball, paddles, court, dt)
  local x = ball.x + ball.vx * dt
  local y = ball.y + ball.vy * dt
  local turned = hit_walls(ball, x, y, court)

  for _, p in ipairs(paddles) do
    if would_hit(p, x - (p.x + p.vx * dt), y - (p.y + p.vy * dt), ball.radius) then
      negate(ball, (p.side == "left" or p.side == "right") and "x" or "y", court)
      turned = true
    end
  end

  local step = math.max(math.abs(x - ball.x), math.abs(y - ball.y))
  for _, o in ipairs(court.obstacles) do
    if is_near(ball, o, step) and try_each_axis(ball, x, y, o, court) then turned = true end
  end

  if not turned then move(ball, court, dt) end
end
