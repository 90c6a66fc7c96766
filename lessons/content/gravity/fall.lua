-- The ball's y and vy, one tick later.
function fall(y, vy, g, e, floor, dt)
  y = y + (vy + g * dt / 2) * dt
  vy = vy + g * dt
  if y > floor and vy > 0 then
    vy = -e * vy
  end
  return y, vy
end
