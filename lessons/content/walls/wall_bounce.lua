-- The y velocity after testing the top and bottom walls.
function wall_bounce(y, vy, radius, height)
  if y - radius <= 0 and vy < 0 then
    return -vy
  end
  if y + radius >= height and vy > 0 then
    return -vy
  end
  return vy -- clear of both walls, or already leaving
end
