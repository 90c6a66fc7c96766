-- The wall's point that is closest to p.
function closest(p, wall)
  local turn = math.rad(wall.angle)
  local u = vec(math.cos(turn), math.sin(turn))
  local n = vec(u.y, -u.x)
  local c = vec(wall.x, wall.y)
  local hx, hy = wall.width / 2, wall.height / 2
  local along = math.max(-hx, math.min((p - c):dot(u), hx))
  local across = math.max(-hy, math.min((p - c):dot(n), hy))
  return c + u * along + n * across
end

function update(ball, paddles, court, dt)
  local v = vec(ball.vx, ball.vy)
  local p = vec(ball.x, ball.y) + v * dt
  for _, wall in ipairs(court.obstacles) do
    local q = closest(p, wall)
    local d = (p - q):length()
    if 0 < d and d < ball.radius then
      local normal = (p - q) / d
      p = q + normal * ball.radius
      if v:dot(normal) < 0 then
        v = v - normal * (2 * v:dot(normal))
      end
    end
  end
  ball.x, ball.y = p.x, p.y
  ball.vx, ball.vy = v.x, v.y
end
