-- Swept ball: fly to the earliest touch, bounce, and ask again for the rest of the tick.
-- The built-in one also has rules for a ball that is pinched, jammed or starts inside something.

-- A touch is its time t from now, the normal (nx, ny), and the surface's velocity (wx, wy).
local function offer(first, t, nx, ny, wx, wy)
  if t <= first.t then
    first.t, first.nx, first.ny, first.wx, first.wy = t, nx, ny, wx, wy
  end
end

-- When does a gap close? Never, if the ball is moving away or is already past.
local function time_to(gap, closing)
  if closing <= 1e-9 or gap < -1e-6 then return math.huge end
  return math.max(gap, 0) / closing
end

-- Seen from the paddle, the ball is at (x, y) and flies straight at (ux, uy).
local function touch_paddle(first, ball, p, elapsed)
  local r, w, h = ball.radius, p.width / 2, p.height / 2
  local x, y = ball.x - (p.x + p.vx * elapsed), ball.y - (p.y + p.vy * elapsed)
  local ux, uy = ball.vx - p.vx, ball.vy - p.vy
  if math.abs(x) > w + r + math.abs(ux) * first.t + 1 then return end

  local sx, sy = x < 0 and -1 or 1, y < 0 and -1 or 1
  local overhang = ball.shape == "square" and r or 0
  local t = time_to(sx * x - w - r, -sx * ux)
  if t <= first.t and math.abs(y + uy * t) <= h + overhang then offer(first, t, sx, 0, p.vx, p.vy) end
  t = time_to(sy * y - h - r, -sy * uy)
  if t <= first.t and math.abs(x + ux * t) <= w + overhang then offer(first, t, 0, sy, p.vx, p.vy) end
  if ball.shape == "square" then return end

  -- A corner: the first root of |m + u t| = r.
  for _, corner in ipairs({{-w, -h}, {w, -h}, {w, h}, {-w, h}}) do
    local mx, my = x - corner[1], y - corner[2]
    local a, b, c = ux * ux + uy * uy, mx * ux + my * uy, mx * mx + my * my - r * r
    if b < -1e-6 and b * b - a * c > 0 then
      t = math.max(c / (math.sqrt(b * b - a * c) - b), 0)
      offer(first, t, (mx + ux * t) / r, (my + uy * t) / r, p.vx, p.vy)
    end
  end
end

function update(ball, paddles, court, dt)
  local r, elapsed = ball.radius, 0
  for _ = 1, 50 do
    local first = {t = dt - elapsed}
    if court.left == "wall" then offer(first, time_to(ball.x - r, -ball.vx), 1, 0, 0, 0) end
    if court.right == "wall" then offer(first, time_to(court.width - r - ball.x, ball.vx), -1, 0, 0, 0) end
    if court.top == "wall" then offer(first, time_to(ball.y - r, -ball.vy), 0, 1, 0, 0) end
    if court.bottom == "wall" then offer(first, time_to(court.height - r - ball.y, ball.vy), 0, -1, 0, 0) end
    for _, p in ipairs(paddles) do
      touch_paddle(first, ball, p, elapsed)
    end

    ball.x, ball.y = ball.x + ball.vx * first.t, ball.y + ball.vy * first.t
    elapsed = elapsed + first.t
    if not first.nx then return end

    -- Reverse the part of the relative velocity that runs along the normal.
    local closing = (ball.vx - first.wx) * first.nx + (ball.vy - first.wy) * first.ny
    ball.vx, ball.vy = ball.vx - 2 * closing * first.nx, ball.vy - 2 * closing * first.ny
  end
end
