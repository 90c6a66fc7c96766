-- Euler's method: move, and then add gravity.
local function move(ball, court, dt)
  ball.x = ball.x + ball.vx * dt
  ball.y = ball.y + ball.vy * dt
  ball.vx = ball.vx + court.gravity.x * dt
  ball.vy = ball.vy + court.gravity.y * dt
end

return {move}
