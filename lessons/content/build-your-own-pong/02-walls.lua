-- Moves the ball in a straight line for t seconds.
function fly(ball, t)
  ball.x = ball.x + ball.vx * t
  ball.y = ball.y + ball.vy * t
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
end
