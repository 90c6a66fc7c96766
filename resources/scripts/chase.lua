-- Chase: a full step toward the ball, while it is outside a deadzone.
local deadzone = slider("deadzone", 10, 0, 100)

function steer(paddle, ball)
  local gap = ball.y - paddle.y
  if paddle.side == "top" or paddle.side == "bottom" then
    gap = ball.x - paddle.x
  end

  if gap > deadzone then
    return 1
  elseif gap < -deadzone then
    return -1
  end
  return 0
end
