function update(ball, paddles, court, dt)
  local g = court.gravity.y
  ball.x = ball.x + ball.vx * dt
  ball.y = ball.y + (ball.vy + g * dt / 2) * dt
  ball.vy = ball.vy + g * dt
  local floor = court.height - ball.radius
  if ball.y > floor and ball.vy > 0 then
    ball.vy = -court.restitution * ball.vy
  end
end
