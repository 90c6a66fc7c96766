-- Positions cut to whole pixels
-- A rectangle of whole numbers drops the fraction at every tick. A slow ball then races to the left
-- and up, and never gets anywhere to the right or down. The cure: keep the position as it is, and
-- round only to draw.
function update(ball, paddles, court, dt)
  local r = ball.radius
  ball.x = math.floor(ball.x + ball.vx * dt)
  ball.y = math.floor(ball.y + ball.vy * dt)

  if ball.y < r then ball.vy = math.abs(ball.vy) end
  if ball.y > court.height - r then ball.vy = -math.abs(ball.vy) end
  for _, p in ipairs(paddles) do
    if math.abs(ball.x - p.x) < p.width / 2 + r and math.abs(ball.y - p.y) < p.height / 2 + r then
      ball.vx = p.side == "left" and math.abs(ball.vx) or -math.abs(ball.vx)
    end
  end
end
