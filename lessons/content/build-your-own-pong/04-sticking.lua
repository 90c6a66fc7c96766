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

-- Bounces the ball, if it heads into the surface
-- whose normal is (nx, ny).
function reflect(ball, nx, ny)
  local d = ball.vx * nx + ball.vy * ny
  if d < 0 then
    ball.vx = ball.vx - 2 * d * nx
    ball.vy = ball.vy - 2 * d * ny
  end
end

-- Pong Lab calls this once in every tick.
function update(ball, paddles, court, dt)
  fly(ball, dt)
  local r = ball.radius
  if ball.y < r then
    reflect(ball, 0, 1)
  end
  if ball.y > court.height - r then
    reflect(ball, 0, -1)
  end
  for _, p in ipairs(paddles) do
    if overlaps(ball, p) then
      if p.side == "left" then
        reflect(ball, 1, 0)
      else
        reflect(ball, -1, 0)
      end
    end
  end
end
