-- How far the shadows overlap on the axis u.
function overlap(u, ball, box, u1, u2)
  local reach = ball.radius * (math.abs(u.x) + math.abs(u.y))
  reach = reach + box.width / 2 * math.abs(u1:dot(u))
  reach = reach + box.height / 2 * math.abs(u2:dot(u))
  local gap = vec(ball.x - box.x, ball.y - box.y)
  return reach - math.abs(gap:dot(u))
end

function update(ball, paddles, court, dt)
  ball.x = ball.x + ball.vx * dt
  ball.y = ball.y + ball.vy * dt
  for _, box in ipairs(court.obstacles) do
    local turn = math.rad(box.angle)
    local u1 = vec(math.cos(turn), math.sin(turn))
    local u2 = vec(-u1.y, u1.x)
    local axes = {u1, u2, vec(1, 0), vec(0, 1)}
    local depth, n = math.huge, u1
    for _, u in ipairs(axes) do
      local found = overlap(u, ball, box, u1, u2)
      if found < depth then depth, n = found, u end
    end
    if depth > 0 then
      -- Push out toward the ball's side.
      local p = vec(ball.x, ball.y)
      if (p - vec(box.x, box.y)):dot(n) < 0 then
        n = n * -1
      end
      ball.x = ball.x + depth * n.x
      ball.y = ball.y + depth * n.y
      -- Bounce, if the ball is heading in.
      local vn = ball.vx * n.x + ball.vy * n.y
      if vn < 0 then
        ball.vx = ball.vx - 2 * vn * n.x
        ball.vy = ball.vy - 2 * vn * n.y
      end
    end
  end
end
