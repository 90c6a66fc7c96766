-- The change in the first ball's velocity.
function trade(dx, dy, reach, wx, wy)
  local d = (dx * dx + dy * dy) ^ 0.5
  if d >= reach or d == 0 then return 0, 0 end
  local nx, ny = dx / d, dy / d
  local closing = wx * nx + wy * ny
  if closing <= 0 then return 0, 0 end
  return closing * nx, closing * ny
end
