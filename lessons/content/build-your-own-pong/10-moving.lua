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

-- Looks for a touch with a corner. The ball is at (x, y),
-- measured from that corner.
function sweep_corner(hit, x, y, vx, vy, r)
  local a = vx * vx + vy * vy
  local b = x * vx + y * vy
  local c = x * x + y * y - r * r
  local d = b * b - a * c
  if d <= 0 then return end
  local t = (-b - math.sqrt(d)) / a
  if t >= 0 then
    keep(hit, t, (x + vx * t) / r, (y + vy * t) / r)
  end
end

-- Looks for touches with paddle p. The ball is at (x, y),
-- measured from the paddle's center.
function sweep_paddle(hit, ball, p, spent)
  local x = ball.x - p.x
  local y = ball.y - (p.y + p.vy * spent)
  local vx, vy = ball.vx, ball.vy - p.vy
  local w, h = p.width / 2, p.height / 2
  local r = ball.radius
  for _, s in ipairs({-1, 1}) do
    local t = time_to(s * x - w - r, -s * vx)
    if math.abs(y + vy * t) <= h then
      keep(hit, t, s, 0)
    end
    t = time_to(s * y - h - r, -s * vy)
    if math.abs(x + vx * t) <= w then
      keep(hit, t, 0, s)
    end
    sweep_corner(hit, x - s * w, y - h, vx, vy, r)
    sweep_corner(hit, x - s * w, y + h, vx, vy, r)
  end
end

-- Pong Lab calls this once in every tick.
function update(ball, paddles, court, dt)
  local spent = 0
  for _ = 1, 20 do
    local hit = {t = dt - spent}
    local r = ball.radius
    local top = ball.y - r
    local bottom = court.height - r - ball.y
    keep(hit, time_to(top, -ball.vy), 0, 1)
    keep(hit, time_to(bottom, ball.vy), 0, -1)
    local lift = 0 -- the vy of the surface that is hit
    for _, p in ipairs(paddles) do
      local own = {t = hit.t}
      sweep_paddle(own, ball, p, spent)
      if own.nx then hit, lift = own, p.vy end
    end
    fly(ball, hit.t)
    spent = spent + hit.t
    if not hit.nx then return end
    ball.vy = ball.vy - lift
    reflect(ball, hit.nx, hit.ny)
    ball.vy = ball.vy + lift
  end
end
