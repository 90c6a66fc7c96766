-- Look ahead: test the next position, and turn instead of moving there.

-- Is the center within the paddle's length, and the edge past its face?
local function would_hit(p, dx, dy, r)
  if p.side == "left" then return math.abs(dy) <= p.height / 2 and dx - r < p.width / 2 end
  if p.side == "right" then return math.abs(dy) <= p.height / 2 and dx + r > -p.width / 2 end
  if p.side == "top" then return math.abs(dx) <= p.width / 2 and dy - r < p.height / 2 end
  return math.abs(dx) <= p.width / 2 and dy + r > -p.height / 2
end

function update(ball, paddles, court, dt)
  local r = ball.radius
  local x = ball.x + ball.vx * dt
  local y = ball.y + ball.vy * dt
  local turned = false

  if (court.left == "wall" and x - r <= 0) or (court.right == "wall" and x + r >= court.width) then
    ball.vx, turned = -ball.vx, true
  end
  if (court.top == "wall" and y - r <= 0) or (court.bottom == "wall" and y + r >= court.height) then
    ball.vy, turned = -ball.vy, true
  end

  for _, p in ipairs(paddles) do
    if would_hit(p, x - (p.x + p.vx * dt), y - (p.y + p.vy * dt), r) then
      if p.side == "left" or p.side == "right" then
        ball.vx = -ball.vx
      else
        ball.vy = -ball.vy
      end
      turned = true
    end
  end

  if not turned then
    ball.x, ball.y = x, y
  end
end
