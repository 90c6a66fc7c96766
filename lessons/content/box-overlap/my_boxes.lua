local function sign(n)
  if n < 0 then return -1 else return 1 end
end

function update(ball, paddles, court, dt)
  ball.x = ball.x + ball.vx * dt
  ball.y = ball.y + ball.vy * dt
  local r = ball.radius
  for _, p in ipairs(paddles) do
    local dx, dy = ball.x - p.x, ball.y - p.y
    local depth_x = p.width / 2 + r - math.abs(dx)
    local depth_y = p.height / 2 + r - math.abs(dy)
    if depth_x > 0 and depth_y > 0 then
      -- Push out, and flip if heading in.
      -- Do it in y instead if depth_y is smaller.
      local n = sign(dx) -- which way is out
      ball.x = ball.x + n * depth_x
      if ball.vx * n < 0 then ball.vx = -ball.vx end
    end
  end
end
