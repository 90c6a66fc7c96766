function chase(paddle_y, ball_y, speed, dt, deadzone)
  local gap = ball_y - paddle_y
  local step = speed * dt
  if gap > deadzone then
    return paddle_y + step
  elseif gap < -deadzone then
    return paddle_y - step
  end
  return paddle_y -- close enough
end
