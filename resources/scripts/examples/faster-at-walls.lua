-- Faster at each wall bounce
-- One long tick leaves the ball deep in the wall. The short ticks after it turn the ball again and
-- again, and each turn makes it faster. The cure: bounce only while the ball heads into the wall.
local gain = slider("gain", 1.06, 1, 1.2)

function update(ball, paddles, court, dt)
  local r = ball.radius
  ball.x = ball.x + ball.vx * dt
  ball.y = ball.y + ball.vy * dt

  if ball.y < r or ball.y > court.height - r then
    ball.vx = ball.vx * gain
    ball.vy = -ball.vy * gain
  end
  for _, p in ipairs(paddles) do
    if math.abs(ball.x - p.x) < p.width / 2 + r and math.abs(ball.y - p.y) < p.height / 2 + r then
      ball.vx = p.side == "left" and math.abs(ball.vx) or -math.abs(ball.vx)
    end
  end
end
