-- Swept ball: fly to the earliest touch, bounce, and ask again for the rest of the tick.
-- The built-in one also has rules for a ball that is pinched, jammed, starts inside something,
-- slides over a curve or an edge, or lies in a pile.
local is_near = table.unpack(require("near"))
local fly = table.unpack(require("flight"))

function update(ball, paddles, court, dt)
  local fastest = vec(ball.vx, ball.vy):length() + vec(court.gravity):length() * dt
  for _, p in ipairs(paddles) do
    fastest = fastest + 2 * vec(p.vx, p.vy):length()
  end
  local near = {}
  for _, o in ipairs(court.obstacles) do
    if is_near(ball, o, fastest * dt) then table.insert(near, o) end
  end
  fly(ball, paddles, near, court, dt)
end
