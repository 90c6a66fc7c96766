-- Moves the ball in a straight line for t seconds.
function fly(ball, t)
  ball.x = ball.x + ball.vx * t
  ball.y = ball.y + ball.vy * t
end

-- Does the box around the ball overlap paddle p?
function overlaps(ball, p)
  local r = ball.radius
  return math.abs(ball.x - p.x) < p.width / 2 + r
    and math.abs(ball.y - p.y) < p.height / 2 + r
end

-- Pong Lab calls this once in every tick.
function update(ball, paddles, court, dt)
  fly(ball, dt)
  local r = ball.radius
  if ball.y < r then
    ball.vy = -ball.vy
  end
  if ball.y > court.height - r then
    ball.vy = -ball.vy
  end
  for _, p in ipairs(paddles) do
    if overlaps(ball, p) then
      ball.vx = -ball.vx
    end
  end
end
