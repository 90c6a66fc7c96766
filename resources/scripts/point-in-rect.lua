-- Point in rectangle: move, then ask if the ball's leading point is in a paddle.
local toward = {left = vec(-1, 0), right = vec(1, 0), top = vec(0, -1), bottom = vec(0, 1)}

function update(ball, paddles, court, dt)
  local r = ball.radius
  ball.x = ball.x + ball.vx * dt
  ball.y = ball.y + ball.vy * dt

  for _, p in ipairs(paddles) do
    -- The leading point, measured from the paddle's center after its move.
    local d = toward[p.side]
    local x = ball.x + d.x * r - (p.x + p.vx * dt)
    local y = ball.y + d.y * r - (p.y + p.vy * dt)
    if math.abs(x) <= p.width / 2
        and math.abs(y) <= p.height / 2 then
      if d.x ~= 0 then
        ball.vx = -ball.vx
      else
        ball.vy = -ball.vy
      end
    end
  end

  -- Walls: if the edge of the ball is at or past one, negate that axis.
  if court.left == "wall" and ball.x - r <= 0 then ball.vx = -ball.vx end
  if court.right == "wall" and ball.x + r >= court.width then ball.vx = -ball.vx end
  if court.top == "wall" and ball.y - r <= 0 then ball.vy = -ball.vy end
  if court.bottom == "wall" and ball.y + r >= court.height then ball.vy = -ball.vy end
end
