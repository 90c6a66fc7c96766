-- Box overlap: move, then ask if the ball's box overlaps a paddle or a brick.
local move = table.unpack(require("euler"))
local hit_walls = table.unpack(require("walls"))
local is_near = table.unpack(require("near"))
local half_size = table.unpack(require("bounds"))

-- The box has its center at (x, y), and half sizes w and h.
local function overlaps(ball, x, y, w, h)
  return math.abs(ball.x - x) < w + ball.radius and math.abs(ball.y - y) < h + ball.radius
end

function update(ball, paddles, court, dt)
  move(ball, court, dt)
  hit_walls(ball, ball.x, ball.y, court)

  for _, p in ipairs(paddles) do
    if overlaps(ball, p.x + p.vx * dt, p.y + p.vy * dt, p.width / 2, p.height / 2) then
      -- Negate across the paddle, wherever it hit.
      if p.side == "left" or p.side == "right" then
        ball.vx = -court.restitution * ball.vx
      else
        ball.vy = -court.restitution * ball.vy
      end
    end
  end

  for _, o in ipairs(court.obstacles) do
    if is_near(ball, o, 0) and overlaps(ball, o.x, o.y, half_size(o)) then
      -- Negate vy, whichever side it hit, and for each brick again.
      ball.vy = -court.restitution * ball.vy
      o.hit()
    end
  end
end
