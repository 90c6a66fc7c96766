-- The paddle's point closest to the ball's center.
local function closest(ball, paddle)
  local left = paddle.x - paddle.width / 2
  local right = paddle.x + paddle.width / 2
  local top = paddle.y - paddle.height / 2
  local bottom = paddle.y + paddle.height / 2
  local x = math.max(left, math.min(ball.x, right))
  local y = math.max(top, math.min(ball.y, bottom))
  return vec(x, y)
end

function update(ball, paddles, court, dt)
  ball.x = ball.x + ball.vx * dt
  ball.y = ball.y + ball.vy * dt
  -- The top and bottom walls.
  if ball.y < ball.radius then
    ball.vy = math.abs(ball.vy)
  elseif ball.y > court.height - ball.radius then
    ball.vy = -math.abs(ball.vy)
  end
  for _, paddle in ipairs(paddles) do
    local p = vec(ball.x, ball.y)
    local q = closest(ball, paddle)
    local d = (p - q):length()
    if d > 0 and d <= ball.radius then
      -- Push out along the normal.
      local n = (p - q) / d
      ball.x = q.x + ball.radius * n.x
      ball.y = q.y + ball.radius * n.y
      -- Bounce, if the ball is heading in.
      local vn = ball.vx * n.x + ball.vy * n.y
      if vn < 0 then
        ball.vx = ball.vx - 2 * vn * n.x
        ball.vy = ball.vy - 2 * vn * n.y
      end
    end
  end
end
