-- A test of the ball's center only
-- The test forgets that the ball has a size. Half of it sinks into the paddle before it turns, and
-- it goes straight through a corner. The cure: add the radius to both half sizes.
function update(ball, paddles, court, dt)
  local r = ball.radius
  ball.x = ball.x + ball.vx * dt
  ball.y = ball.y + ball.vy * dt

  if ball.y < r then ball.vy = math.abs(ball.vy) end
  if ball.y > court.height - r then ball.vy = -math.abs(ball.vy) end
  for _, p in ipairs(paddles) do
    if math.abs(ball.x - p.x) < p.width / 2 and math.abs(ball.y - p.y) < p.height / 2 then
      ball.vx = p.side == "left" and math.abs(ball.vx) or -math.abs(ball.vx)
    end
  end
end
