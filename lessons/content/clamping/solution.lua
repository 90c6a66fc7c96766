-- Return a fraction of a full step: 1 is a full
-- step down, -1 a full step up, 0.5 half a step down.
function steer(paddle, ball, court, dt)
  local gap = ball.y - paddle.y
  local step = paddle.speed * dt
  if gap > step then return 1 end
  if gap < -step then return -1 end
  return gap / step
end
