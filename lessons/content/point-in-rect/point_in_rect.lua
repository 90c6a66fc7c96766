-- Is the point (px, py) in the rectangle centered on (cx, cy)?
function point_in_rect(px, py, cx, cy, width, height)
  local left = cx - width / 2
  local right = cx + width / 2
  local top = cy - height / 2 -- y grows downward
  local bottom = cy + height / 2
  return left <= px and px <= right
    and top <= py and py <= bottom
end
