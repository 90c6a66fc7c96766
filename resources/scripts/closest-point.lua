-- Closest point: move, then measure to the paddle's nearest point, and push the ball out.
local function clamp(x, low, high) return math.max(low, math.min(x, high)) end

-- For a center that is inside the paddle: the nearest point of its outline, and the normal there.
local function way_out(p, low, high)
  local depth = math.min(p.x - low.x, high.x - p.x, p.y - low.y, high.y - p.y)
  if depth == p.x - low.x then return vec(low.x, p.y), vec(-1, 0) end
  if depth == high.x - p.x then return vec(high.x, p.y), vec(1, 0) end
  if depth == p.y - low.y then return vec(p.x, low.y), vec(0, -1) end
  return vec(p.x, high.y), vec(0, 1)
end

function update(ball, paddles, court, dt)
  local r = ball.radius
  ball.x = ball.x + ball.vx * dt
  ball.y = ball.y + ball.vy * dt

  -- Walls: if the edge of the ball is at or past one, negate that axis.
  if court.left == "wall" and ball.x - r <= 0 then ball.vx = -ball.vx end
  if court.right == "wall" and ball.x + r >= court.width then ball.vx = -ball.vx end
  if court.top == "wall" and ball.y - r <= 0 then ball.vy = -ball.vy end
  if court.bottom == "wall" and ball.y + r >= court.height then ball.vy = -ball.vy end

  for _, paddle in ipairs(paddles) do
    local p = vec(ball.x, ball.y)
    local center = vec(paddle.x + paddle.vx * dt, paddle.y + paddle.vy * dt)
    local half = vec(paddle.width, paddle.height) / 2
    local low, high = center - half, center + half
    local q = vec(clamp(p.x, low.x, high.x), clamp(p.y, low.y, high.y))
    if (p - q):length() <= r then
      local n = (p - q):unit()
      if p == q then q, n = way_out(p, low, high) end
      ball.x, ball.y = q.x + n.x * r, q.y + n.y * r

      local closing = ball.vx * n.x + ball.vy * n.y
      if closing < 0 then
        ball.vx, ball.vy = ball.vx - 2 * closing * n.x, ball.vy - 2 * closing * n.y
      end
    end
  end
end
