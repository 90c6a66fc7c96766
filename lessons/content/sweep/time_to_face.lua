-- When does the center reach the line, beside the face? Or nil.
function time_to_face(x, y, vx, vy, line, top, bottom, time_left)
  if vx <= 0 then return nil end -- not closing
  local t = (line - x) / vx
  if t < 0 or t > time_left then return nil end
  local y_then = y + vy * t
  if y_then < top or y_then > bottom then return nil end
  return t
end
