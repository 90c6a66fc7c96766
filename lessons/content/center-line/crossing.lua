-- How far along r, from p, is the side from q to q + s crossed?
function crossing(px, py, rx, ry, qx, qy, sx, sy)
  local below = rx * sy - ry * sx
  if below == 0 then return nil end -- parallel
  local dx, dy = qx - px, qy - py
  local alpha = (dx * sy - dy * sx) / below
  local beta = (dx * ry - dy * rx) / below
  if 0 <= alpha and alpha <= 1 and 0 <= beta and beta <= 1 then
    return alpha
  end
  return nil
end
