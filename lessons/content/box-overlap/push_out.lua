-- The shortest move that takes the ball's box out of the paddle.
function push_out(dx, dy, width, height, radius)
  local depth_x = width / 2 + radius - math.abs(dx)
  local depth_y = height / 2 + radius - math.abs(dy)
  if depth_x <= 0 or depth_y <= 0 then return 0, 0 end
  if depth_x <= depth_y then
    if dx < 0 then return -depth_x, 0 else return depth_x, 0 end
  end
  if dy < 0 then return 0, -depth_y else return 0, depth_y end
end
