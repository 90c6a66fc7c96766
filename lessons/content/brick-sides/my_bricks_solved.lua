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
      if depth_x < depth_y then
        if dx * ball.vx < 0 then ball.vx = -ball.vx end
      elseif dy * ball.vy < 0 then
        ball.vy = -ball.vy
      end
    end
  end
end
