-- Past the line: move, then ask if the ball is past a paddle's face and level with it.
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
    local past_x = p.side == "left" and dx <= p.width / 2 + r
        or p.side == "right" and dx >= -p.width / 2 - r
    local past_y = p.side == "top" and dy <= p.height / 2 + r
        or p.side == "bottom" and dy >= -p.height / 2 - r
    if past_x and math.abs(dy) <= p.height / 2 then ball.vx = -ball.vx end
    if past_y and math.abs(dx) <= p.width / 2 then ball.vy = -ball.vy end
  end
end
