-- Least penetration: move, and push an overlapping ball out along the shallowest axis.
function update(ball, paddles, court, dt)
  local r = ball.radius
  ball.x = ball.x + ball.vx * dt
  ball.y = ball.y + ball.vy * dt

  -- Walls: if the edge of the ball is at or past one, negate that axis.
  if court.left == "wall" and ball.x - r <= 0 then ball.vx = -ball.vx end
  if court.right == "wall" and ball.x + r >= court.width then ball.vx = -ball.vx end
  if court.top == "wall" and ball.y - r <= 0 then ball.vy = -ball.vy end
  if court.bottom == "wall" and ball.y + r >= court.height then ball.vy = -ball.vy end

  for _, p in ipairs(paddles) do
    -- From the paddle's center, after its move, to the ball's.
    local dx = ball.x - (p.x + p.vx * dt)
    local dy = ball.y - (p.y + p.vy * dt)
    local depth_x = p.width / 2 + r - math.abs(dx)
    local depth_y = p.height / 2 + r - math.abs(dy)
    if depth_x > 0 and depth_y > 0 then
      if depth_x <= depth_y then
        local out = dx < 0 and -1 or 1
        ball.x = ball.x + out * depth_x
        if ball.vx * out < 0 then ball.vx = -ball.vx end
      else
        local out = dy < 0 and -1 or 1
        ball.y = ball.y + out * depth_y
        if ball.vy * out < 0 then ball.vy = -ball.vy end
      end
    end
  end
end
