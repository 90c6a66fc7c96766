-- Point in rectangle: move, then ask if the ball's leading point is in a paddle or a brick.
local move = table.unpack(require("euler"))
local hit_walls = table.unpack(require("walls"))
local is_near = table.unpack(require("near"))
local half_size = table.unpack(require("bounds"))

local toward = {left = vec(-1, 0), right = vec(1, 0), top = vec(0, -1), bottom = vec(0, 1)}

-- Is the ball's point in the direction d inside the box at (x, y), with half sizes w and h?
local function leads_into(ball, d, x, y, w, h)
  return math.abs(ball.x + d.x * ball.radius - x) <= w and math.abs(ball.y + d.y * ball.radius - y) <= h
end

function update(ball, paddles, court, dt)
  move(ball, court, dt)
  hit_walls(ball, ball.x, ball.y, court)

  for _, p in ipairs(paddles) do
    local d = toward[p.side]
    if leads_into(ball, d, p.x + p.vx * dt, p.y + p.vy * dt, p.width / 2, p.height / 2) then
      if d.x ~= 0 then
        ball.vx = -court.restitution * ball.vx
      else
        ball.vy = -court.restitution * ball.vy
      end
    end
  end

  for _, o in ipairs(court.obstacles) do
    if is_near(ball, o, 0) then
      -- The bottom of a falling ball, or the top of a rising one.
      local d = ball.vy > 0 and toward.bottom or toward.top
      if leads_into(ball, d, o.x, o.y, half_size(o)) then
        ball.vy = -court.restitution * ball.vy
        o.hit()
      end
    end
  end
end
