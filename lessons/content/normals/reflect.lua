-- The velocity after a bounce. The normal must have length 1.
function reflect(vx, vy, nx, ny)
  local along = vx * nx + vy * ny
  if along >= 0 then -- not closing, so no bounce
    return vx, vy
  end
  return vx - 2 * along * nx, vy - 2 * along * ny
end
