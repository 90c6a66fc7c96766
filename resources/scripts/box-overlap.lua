-- Box overlap: move, then ask if the ball's box overlaps a paddle.
function update(ball, paddles, court, dt)
  local r = ball.radius
  ball.x = ball.x + ball.vx * dt
  ball.y = ball.y + ball.vy * dt

  for _, p in ipairs(paddles) do
    -- From the paddle's center, after its move, to the ball's.
    local dx = ball.x - (p.x + p.vx * dt)
    local dy = ball.y - (p.y + p.vy * dt)
    if math.abs(dx) < p.width / 2 + r
        and math.abs(dy) < p.height / 2 + r then
      -- Negate across the paddle, wherever it hit.
      if p.side == "left" or p.side == "right" then
        ball.vx = -ball.vx
      else
        ball.vy = -ball.vy
      end
    end
  end

  -- Walls: if the ball's edge is at or past one, negate that axis.
  if court.left == "wall" and ball.x - r <= 0 then
    ball.vx = -ball.vx
  end
  if court.right == "wall" and ball.x + r >= court.width then
    ball.vx = -ball.vx
  end
  if court.top == "wall" and ball.y - r <= 0 then
    ball.vy = -ball.vy
  end
  if court.bottom == "wall" and ball.y + r >= court.height then
    ball.vy = -ball.vy
  end
end
