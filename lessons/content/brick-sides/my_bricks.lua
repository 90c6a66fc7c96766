function update(ball, paddles, court, dt)
  ball.x = ball.x + ball.vx * dt
  ball.y = ball.y + ball.vy * dt
  local r = ball.radius
  for _, brick in ipairs(court.obstacles) do
    local dx, dy = ball.x - brick.x, ball.y - brick.y
    local depth_x = brick.width / 2 + r - math.abs(dx)
    local depth_y = brick.height / 2 + r - math.abs(dy)
    if depth_x > 0 and depth_y > 0 then
      brick:hit()
      -- Replace this line. Which side was
      -- hit, and is the ball heading in?
      ball.vy = -ball.vy
    end
  end
end
