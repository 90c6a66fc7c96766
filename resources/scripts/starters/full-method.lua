-- One whole tick: move the ball, then bounce it.
function update(ball, paddles, court, dt)
  local r = ball.radius
  ball.x = ball.x + ball.vx * dt
  ball.y = ball.y + ball.vy * dt

  -- The ball speeds up all through the tick, so it goes half of g dt dt farther.
  local g = court.gravity
  ball.x = ball.x + g.x * dt * dt / 2
  ball.y = ball.y + g.y * dt * dt / 2
  ball.vx = ball.vx + g.x * dt
  ball.vy = ball.vy + g.y * dt

  for _, p in ipairs(paddles) do
    -- Your turn: if the ball touches p, turn it around.
    -- p.x and p.y are its center; see p.width and p.height.
  end

  for _, o in ipairs(court.obstacles) do
    -- Your turn: if the ball touches o, turn it and call o.hit().
    -- o.x and o.y are its center; see o.shape, o.width and o.angle.
  end

  -- y counts down from the top. A bounce keeps the share e of the speed.
  local e = court.restitution
  if court.left == "wall" and ball.x < r and ball.vx < 0 then
    ball.vx = -e * ball.vx
  end
  if court.right == "wall" and ball.x > court.width - r and ball.vx > 0 then
    ball.vx = -e * ball.vx
  end
  if court.top == "wall" and ball.y < r and ball.vy < 0 then
    ball.vy = -e * ball.vy
  end
  if court.bottom == "wall" and ball.y > court.height - r and ball.vy > 0 then
    ball.vy = -e * ball.vy
  end
end

-- Called for two balls that are near each other.
function collide(a, b, court)
  -- Your turn: if they touch, change both velocities.
  -- See a.radius, a.mass and court.restitution.
end
