-- Negates an axis for each wall that the edge of a ball at (x, y) is at or past.
-- A bounce keeps the share court.restitution of the speed on that axis.
local function hit_walls(ball, x, y, court)
  local r = ball.radius
  local hit_x = court.left == "wall" and x - r <= 0 or court.right == "wall" and x + r >= court.width
  local hit_y = court.top == "wall" and y - r <= 0 or court.bottom == "wall" and y + r >= court.height
  if hit_x then ball.vx = -court.restitution * ball.vx end
  if hit_y then ball.vy = -court.restitution * ball.vy end
  return hit_x or hit_y
end

return {hit_walls}
