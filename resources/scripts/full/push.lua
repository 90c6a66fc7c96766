-- Pushes the ball out along the normal n, and bounces it if it is closing. Tells if it bounced.
local function push_out(ball, n, depth, court)
  ball.x, ball.y = ball.x + n.x * depth, ball.y + n.y * depth
  local closing = -(ball.vx * n.x + ball.vy * n.y)
  if closing > 0 then
    ball.vx = ball.vx + (1 + court.restitution) * closing * n.x
    ball.vy = ball.vy + (1 + court.restitution) * closing * n.y
  end
  return closing > 0
end

return {push_out}
