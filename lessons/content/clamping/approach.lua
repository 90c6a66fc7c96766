function approach(y, target, speed, dt)
  local step = speed * dt -- the longest move in one tick
  local move = target - y
  if move > step then
    move = step
  elseif move < -step then
    move = -step
  end
  return y + move
end
