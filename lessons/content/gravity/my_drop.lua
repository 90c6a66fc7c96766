function update(ball, paddles, court, dt)
  local g = court.gravity.y
  ball.x = ball.x + ball.vx * dt
  -- This move gains height.
  ball.y = ball.y + ball.vy * dt
  ball.vy = ball.vy + g * dt
  local floor = court.height - ball.radius
  if ball.y > floor and ball.vy > 0 then
    -- This bounce loses nothing.
    ball.vy = -ball.vy
  end
end
