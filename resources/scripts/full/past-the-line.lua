-- Past the line: move, then ask if the ball is past a face and level with it.
local move = table.unpack(require("euler"))
local hit_walls = table.unpack(require("walls"))
local is_near = table.unpack(require("near"))
local half_size = table.unpack(require("bounds"))

-- A brick has a face on every side. Ask of its nearer top or bottom, and else of its nearer side.
local function hit_brick(ball, o, court)
  local w, h = half_size(o)
  local dx, dy = math.abs(ball.x - o.x), math.abs(ball.y - o.y)
  if dy <= h + ball.radius and dx <= w then
    ball.vy = -court.restitution * ball.vy
    o.hit()
  elseif dx <= w + ball.radius and dy <= h then
    ball.vx = -court.restitution * ball.vx
    o.hit()
  end
end

function update(ball, paddles, court, dt)
  move(ball, court, dt)
  hit_walls(ball, ball.x, ball.y, court)

  local r = ball.radius
  for _, p in ipairs(paddles) do
    -- From the paddle's center, after its move, to the ball's.
    local dx = ball.x - (p.x + p.vx * dt)
    local dy = ball.y - (p.y + p.vy * dt)
    local past_x = p.side == "left" and dx <= p.width / 2 + r
        or p.side == "right" and dx >= -p.width / 2 - r
    local past_y = p.side == "top" and dy <= p.height / 2 + r
        or p.side == "bottom" and dy >= -p.height / 2 - r
    if past_x and math.abs(dy) <= p.height / 2 then ball.vx = -court.restitution * ball.vx end
    if past_y and math.abs(dx) <= p.width / 2 then ball.vy = -court.restitution * ball.vy end
  end

  for _, o in ipairs(court.obstacles) do
    if is_near(ball, o, 0) then hit_brick(ball, o, court) end
  end
end
