-- Return -1 to 1: a share of the paddle's speed.
-- Less than 0 is up, or left for a paddle that lies flat.
local eagerness = slider("eagerness", 0.05, 0, 0.2)

function steer(paddle, ball, court, dt)
  local gap = ball.y - paddle.y
  if paddle.side == "top" or paddle.side == "bottom" then
    gap = ball.x - paddle.x
  end
  draw.line(paddle.x, paddle.y, ball.x, ball.y)
  return math.max(-1, math.min(1, gap * eagerness))
end
