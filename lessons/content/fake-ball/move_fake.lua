-- One tick of the fake ball. Returns its new y and vy.
function move_fake(y, vy, factor, dt, low, high)
  y = y + factor * vy * dt
  if y < low then
    return 2 * low - y, -vy
  elseif y > high then
    return 2 * high - y, -vy
  end
  return y, vy
end
