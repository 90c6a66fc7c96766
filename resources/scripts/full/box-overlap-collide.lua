local bounce_balls = table.unpack(require("impulse"))

-- Two balls bounce if their boxes overlap. Nothing asks whether they are closing.
function collide(a, b, court)
  local line = vec(a.x - b.x, a.y - b.y)
  if math.max(math.abs(line.x), math.abs(line.y)) < a.radius + b.radius then
    bounce_balls(a, b, line:length() > 0 and line:unit() or vec(1, 0), court)
  end
end
