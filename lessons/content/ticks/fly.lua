-- Where the ball is after some ticks. dts holds their lengths.
function fly(x, y, vx, vy, dts)
  for _, dt in ipairs(dts) do
    -- One tick: px/s times seconds gives px.
    x = x + vx * dt
    y = y + vy * dt
  end
  return x, y
end
