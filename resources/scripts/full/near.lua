-- The broad phase: a quick test that rules out most obstacles, however they are turned.
local function is_near(ball, o, margin)
  local reach = (o.width + o.height) / 2 + ball.radius + margin
  return math.abs(ball.y - o.y) <= reach and math.abs(ball.x - o.x) <= reach
end

return {is_near}
