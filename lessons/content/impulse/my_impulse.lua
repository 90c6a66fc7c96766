function collide(a, b)
  local gap = vec(a.x - b.x, a.y - b.y)
  local d = gap:length()
  if 0 < d and d < a.radius + b.radius then
    local n = gap / d
    local w = vec(b.vx - a.vx, b.vy - a.vy)
    local closing = w:dot(n)
    if closing > 0 then
      -- Find j, and each ball's share.
      local da = n * closing
      local db = n * closing
      a.vx, a.vy = a.vx + da.x, a.vy + da.y
      b.vx, b.vy = b.vx - db.x, b.vy - db.y
    end
  end
end
