-- Moves the ball in a straight line for t seconds.
function fly(ball, t)
  ball.x = ball.x + ball.vx * t
  ball.y = ball.y + ball.vy * t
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

-- The seconds until a gap closes, or math.huge for never.
function time_to(gap, speed)
  if speed <= 0 or gap < -0.001 then
    return math.huge
  end
  return math.max(gap, 0) / speed
end

-- Keeps the earliest touch: its time and its normal.
function keep(hit, t, nx, ny)
  if t <= hit.t then
    hit.t, hit.nx, hit.ny = t, nx, ny
  end
end

-- Pong Lab calls this once in every tick.
function update(ball, paddles, court, dt)
  local hit = {t = dt}
  local r = ball.radius
  local top = ball.y - r
  local bottom = court.height - r - ball.y
  keep(hit, time_to(top, -ball.vy), 0, 1)
  keep(hit, time_to(bottom, ball.vy), 0, -1)
  fly(ball, hit.t)
  if hit.nx then
    reflect(ball, hit.nx, hit.ny)
    fly(ball, dt - hit.t)
  end
end
