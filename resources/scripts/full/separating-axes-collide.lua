local bounce_balls = table.unpack(require("impulse"))
local ball_shape, widest_gap = table.unpack(require("shadows"))

-- Two balls bounce if no axis shows a gap. Nothing asks whether they are closing.
function collide(a, b, court)
  local gap, n = widest_gap(vec(a) - vec(b), ball_shape(a), ball_shape(b))
  if gap < 0 then bounce_balls(a, b, n, court) end
end
