-- Center-to-center line: after a box overlap, the line between the centers picks the side.
local toward = {left = vec(-1, 0), right = vec(1, 0), top = vec(0, -1), bottom = vec(0, 1)}

-- Does the segment from p to p + r cross the one from q to q + s?
local function crosses(p, r, q, s)
  local area = r:cross(s)
  if area == 0 then return false end
  local alpha = (q - p):cross(s) / area
  local beta = (q - p):cross(r) / area
  return 0 <= alpha and alpha <= 1 and 0 <= beta and beta <= 1
end

local function hit_paddle(ball, center, width, height)
  local p = vec(ball.x, ball.y)
  local r = center - p
  local low = center - vec(width, height) / 2
  local across, down = vec(width, 0), vec(0, height)
  if crosses(p, r, low, across) then ball.vy = -ball.vy -- top
  elseif crosses(p, r, low + across, down) then ball.vx = -ball.vx -- right
  elseif crosses(p, r, low + down, across) then ball.vy = -ball.vy -- bottom
  elseif crosses(p, r, low, down) then ball.vx = -ball.vx -- left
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
    local center = vec(p.x + p.vx * dt, p.y + p.vy * dt)
    if vec(ball.vx, ball.vy):dot(toward[p.side]) > 0
        and math.abs(ball.x - center.x) < p.width / 2 + r
        and math.abs(ball.y - center.y) < p.height / 2 + r then
      hit_paddle(ball, center, p.width, p.height)
    end
  end
end
