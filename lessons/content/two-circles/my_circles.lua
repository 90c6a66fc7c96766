function collide(a, b)
  local gap = vec(a.x - b.x, a.y - b.y)
  local d = gap:length()
  if 0 < d and d < a.radius + b.radius then
    -- Replace these two lines: trade only
    -- the parts along the line of centers.
    a.vx, b.vx = b.vx, a.vx
    a.vy, b.vy = b.vy, a.vy
  end
end
