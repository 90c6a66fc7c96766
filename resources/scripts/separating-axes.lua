-- Separating axes: move, then look for a gap between the ball's shadow and a paddle's.

-- How far the two shadows overlap on an axis. `offset` runs from the paddle's center to the ball's.
local function overlap_on(axis, offset, ball, p)
  local reach = p.width / 2 * math.abs(axis.x) + p.height / 2 * math.abs(axis.y)
  return reach + (ball.radius - math.abs(offset:dot(axis)))
end

local function hit_paddle(ball, p, offset)
  local axes = {vec(1, 0), vec(0, 1)}
  local corner = vec(offset.x < 0 and -p.width or p.width, offset.y < 0 and -p.height or p.height) / 2
  if ball.shape == "circle" and offset ~= corner then axes[3] = (offset - corner):unit() end

  local least, n = math.huge, axes[1]
  for _, axis in ipairs(axes) do
    local depth = overlap_on(axis, offset, ball, p)
    if depth <= 0 then return end -- one gap proves that they are apart
    if depth < least then least, n = depth, offset:dot(axis) < 0 and -axis or axis end
  end

  -- The least overlap is the shortest way out.
  ball.x, ball.y = ball.x + n.x * least, ball.y + n.y * least
  local closing = ball.vx * n.x + ball.vy * n.y
  if closing < 0 then
    ball.vx, ball.vy = ball.vx - 2 * closing * n.x, ball.vy - 2 * closing * n.y
  end
end

function update(ball, paddles, court, dt)
  local r = ball.radius
  ball.x = ball.x + ball.vx * dt
  ball.y = ball.y + ball.vy * dt

  -- Walls: if the edge of the ball is at or past one, negate that axis.
  if court.left == "wall" and ball.x - r <= 0 then ball.vx = -ball.vx end
  if court.right == "wall" and ball.x + r >= court.width then ball.vx = -ball.vx end
  if court.top == "wall" and ball.y - r <= 0 then ball.vy = -ball.vy end
  if court.bottom == "wall" and ball.y + r >= court.height then ball.vy = -ball.vy end

  for _, p in ipairs(paddles) do
    hit_paddle(ball, p, vec(ball.x - (p.x + p.vx * dt), ball.y - (p.y + p.vy * dt)))
  end
end
