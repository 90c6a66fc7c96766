-- The normal of the side that was hit, or 0, 0.
function brick_normal(dx, dy, r, hx, hy)
  local depth_x = hx + r - math.abs(dx)
  local depth_y = hy + r - math.abs(dy)
  if depth_x <= 0 or depth_y <= 0 then return 0, 0 end
  if depth_x < depth_y then
    return dx < 0 and -1 or 1, 0
  end
  return 0, dy < 0 and -1 or 1
end
