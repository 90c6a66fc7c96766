function arrival_y(x, y, vx, vy, line, top, bottom)
  if (line - x) * vx <= 0 then return nil end -- not heading there
  local t = (line - x) / vx
  y = y + vy * t
  while y < top or y > bottom do -- one fold for each bounce
    local turn = top
    if y > bottom then turn = bottom end
    y = 2 * turn - y
  end
  return y
end
