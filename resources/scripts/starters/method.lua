-- One whole tick: move the ball, then bounce it.
function update(ball, paddles, court, dt)
  local r = ball.radius
  ball.x = ball.x + ball.vx * dt
  ball.y = ball.y + ball.vy * dt

  -- y counts down from the top.
  if court.top == "wall" and ball.y < r then
    ball.vy = math.abs(ball.vy)
  end
  if court.bottom == "wall" and ball.y > court.height - r then
    ball.vy = -math.abs(ball.vy)
  end

  for _, p in ipairs(paddles) do
    -- Your turn: if the ball touches p, turn it around.
    -- p.x and p.y are its center; see p.width and p.height.
  end
end
