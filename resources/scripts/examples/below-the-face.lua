-- A floor paddle that turns any ball below its face
-- "Below the face" has no far bound. When the paddle slides over a ball that has already passed, it
-- turns that ball on every tick, and the ball zigzags. The cure: bounce only a ball that is falling,
-- and that was still above the face a tick ago.
function update(ball, paddles, court, dt)
  local r = ball.radius
  ball.x = ball.x + ball.vx * dt
  ball.y = ball.y + ball.vy * dt

  if ball.x < r then ball.vx = math.abs(ball.vx) end
  if ball.x > court.width - r then ball.vx = -math.abs(ball.vx) end
  if ball.y < r then ball.vy = math.abs(ball.vy) end
  for _, p in ipairs(paddles) do
    if math.abs(ball.x - p.x) < p.width / 2 and ball.y + r > p.y - p.height / 2 then
      ball.vy = -ball.vy
    end
  end
end
