-- Two balls push on each other equally hard, along the normal n, which points at a.
local function bounce_balls(a, b, n, court)
  local closing = (b.vx - a.vx) * n.x + (b.vy - a.vy) * n.y
  local j = (1 + court.restitution) * closing / (1 / a.mass + 1 / b.mass)
  a.vx, a.vy = a.vx + n.x * (j / a.mass), a.vy + n.y * (j / a.mass)
  b.vx, b.vy = b.vx - n.x * (j / b.mass), b.vy - n.y * (j / b.mass)
end

return {bounce_balls}
