function collide(a, b)
  local gap = vec(a.x - b.x, a.y - b.y)
  local d = gap:length()
  if 0 < d and d < a.radius + b.radius then
    local n = gap / d
    local w = vec(b.vx - a.vx, b.vy - a.vy)
    local closing = w:dot(n)
    if closing > 0 then
      a.vx = a.vx + closing * n.x
      a.vy = a.vy + closing * n.y
      b.vx = b.vx - closing * n.x
      b.vy = b.vy - closing * n.y
    end
  end
end
