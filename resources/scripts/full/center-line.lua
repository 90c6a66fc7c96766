-- Center-to-center line: after a box overlap, the line between the centers picks the side.
local move = table.unpack(require("euler"))
local hit_walls = table.unpack(require("walls"))
local is_near = table.unpack(require("near"))
local half_size = table.unpack(require("bounds"))

local toward = {left = vec(-1, 0), right = vec(1, 0), top = vec(0, -1), bottom = vec(0, 1)}

-- Does the segment from p to p + r cross the one from q to q + s?
local function crosses(p, r, q, s)
  local area = r:cross(s)
  if area == 0 then return false end
  local alpha = (q - p):cross(s) / area
  local beta = (q - p):cross(r) / area
  return 0 <= alpha and alpha <= 1 and 0 <= beta and beta <= 1
end

-- The box has half sizes w and h. Tells if the ball bounced.
local function hit_box(ball, court, center, w, h)
  local p = vec(ball)
  local r = center - p
  if math.abs(r.x) >= w + ball.radius or math.abs(r.y) >= h + ball.radius then return false end
  local low, across, down = center - vec(w, h), vec(2 * w, 0), vec(0, 2 * h)
  -- The top, the right, the bottom and the left.
  for _, side in ipairs({{low, across}, {low + across, down}, {low + down, across}, {low, down}}) do
    if crosses(p, r, side[1], side[2]) then
      if side[2] == down then
        ball.vx = -court.restitution * ball.vx
      else
        ball.vy = -court.restitution * ball.vy
      end
      return true
    end
  end
  return false
end

function update(ball, paddles, court, dt)
  move(ball, court, dt)
  hit_walls(ball, ball.x, ball.y, court)

  for _, p in ipairs(paddles) do
    if vec(ball.vx, ball.vy):dot(toward[p.side]) > 0 then
      hit_box(ball, court, vec(p.x + p.vx * dt, p.y + p.vy * dt), p.width / 2, p.height / 2)
    end
  end

  for _, o in ipairs(court.obstacles) do
    if is_near(ball, o, 0) and hit_box(ball, court, vec(o), half_size(o)) then o.hit() end
  end
end
