local obstacle_shape, paddle_shape = table.unpack(require("shapes"))
local ball_shape, widest_gap = table.unpack(require("shadows"))

-- When does a gap close, at a speed `closing` that grows by `pull` each second?
local function time_to_line(gap, closing, pull)
  gap = gap > 1e-10 and gap or 0
  local square = closing * closing + 2 * pull * gap
  if square < 0 then return math.huge end
  if closing > 1e-9 then return 2 * gap / (closing + math.sqrt(square)) end
  return pull > 1e-9 and (math.sqrt(square) - closing) / pull or math.huge
end

-- Seen from a solid, the ball is at p + v t + g t t / 2. It cannot touch before it has closed the
-- widest gap, so go there and measure again. A flat side takes one step, and a round one a few.
local function time_to_solid(p, v, g, own, solid, limit)
  local t, gap, n = 0
  for _ = 1, 40 do
    gap, n = widest_gap(p + v * t + g * (t * t / 2), own, solid)
    local step = time_to_line(gap, -(v + g * t):dot(n), -g:dot(n))
    t = t + step
    if step < 1e-15 or t > limit then break end
  end
  return t, n
end

-- Along its parabola, for a time t.
local function advance(ball, g, t)
  ball.x = ball.x + (ball.vx * t + g.x * t * t / 2)
  ball.y = ball.y + (ball.vy * t + g.y * t * t / 2)
  ball.vx, ball.vy = ball.vx + g.x * t, ball.vy + g.y * t
end

-- A touch is its time t from now, the normal n, and the surface's velocity w.
local function first_touch(ball, g, paddles, obstacles, court, now, dt)
  local p, v, own, still = vec(ball), vec(ball.vx, ball.vy), ball_shape(ball), vec(0, 0)
  local first = {t = math.huge}
  for _, side in ipairs({{court.left, p.x, vec(1, 0)}, {court.right, court.width - p.x, vec(-1, 0)},
                         {court.top, p.y, vec(0, 1)}, {court.bottom, court.height - p.y, vec(0, -1)}}) do
    local kind, distance, n = table.unpack(side)
    local t = time_to_line(distance - ball.radius, -v:dot(n), -g:dot(n))
    if kind == "wall" and t < first.t then first = {t = t, n = n, w = still} end
  end
  for _, paddle in ipairs(paddles) do
    local w = vec(paddle.vx, paddle.vy)
    local t, n = time_to_solid(p - vec(paddle) - w * now, v - w, g, own, paddle_shape(paddle), dt - now)
    if t < first.t then first = {t = t, n = n, w = w} end
  end
  for _, o in ipairs(obstacles) do
    local t, n = time_to_solid(p - vec(o), v, g, own, obstacle_shape(o), dt - now)
    if t < first.t and not o.gone then first = {t = t, n = n, w = still, obstacle = o} end
  end
  return first
end

-- Flies from touch to touch. The ball remembers its last stretch, for a meeting with another.
local function fly(ball, paddles, obstacles, court, dt)
  local g, now = vec(court.gravity), 0
  for _ = 1, 64 do
    local touch = first_touch(ball, g, paddles, obstacles, court, now, dt)
    if touch.t > dt - now then
      advance(ball, g, dt - now)
      ball.memory.stretch, ball.memory.gx, ball.memory.gy = dt - now, g.x, g.y
      return
    end
    advance(ball, g, touch.t)
    now = now + touch.t

    local n = touch.n
    local closing, pull = (touch.w - vec(ball.vx, ball.vy)):dot(n), -g:dot(n)
    local change
    if closing * closing < 2 * pull * 1e-6 then
      -- So low a hop is not made. The ball lands, and the surface bears it.
      change, g = closing, g + n * pull
    else
      change, g = (1 + court.restitution) * closing, vec(court.gravity)
    end
    ball.vx, ball.vy = ball.vx + change * n.x, ball.vy + change * n.y
    -- A hop that is too low to see is no hit.
    if touch.obstacle and closing * closing >= 2 * pull * 0.01 then touch.obstacle.hit() end
  end
  ball.memory.stretch, ball.memory.gx, ball.memory.gy = 0, 0, 0
end

return {fly, advance, time_to_solid}
