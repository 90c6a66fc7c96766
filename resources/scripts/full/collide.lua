local bounce_balls = table.unpack(require("impulse"))

-- Two balls bounce if their circles overlap. Nothing asks whether they are closing.
function collide(a, b, court)
  local line = vec(a.x - b.x, a.y - b.y)
  if line:length() < a.radius + b.radius then
    bounce_balls(a, b, line:length() > 0 and line:unit() or vec(1, 0), court)
  end
end
