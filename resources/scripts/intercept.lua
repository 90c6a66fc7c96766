-- Intercept: work out where the ball will arrive, and wait there.
local reaction_time = slider("reaction_time", 0, 0, 1)
local aim_error = slider("aim_error", 0, 0, 150)

-- Fold a place beyond the walls back between them, as the bounces would.
local function fold(place, low, high)
  local width = high - low
  return high - math.abs((place - low) % (2 * width) - width)
end

function steer(paddle, ball, court, dt)
  -- The paddle moves along one axis, and the ball comes at it across the other.
  local along, across, span, thickness = "y", "x", court.height, paddle.width
  if paddle.side == "top" or paddle.side == "bottom" then
    along, across, span, thickness = "x", "y", court.width, paddle.height
  end
  local toward = (paddle.side == "left" or paddle.side == "top") and -1 or 1
  local closing = ball["v" .. across] * toward
  local memory = paddle.memory

  local target = span / 2
  if closing > 0.001 then
    local watched = memory.watched or 0
    if watched == 0 then memory.miss = 2 * math.random() - 1 end
    memory.watched = watched + dt
    if watched < reaction_time then return 0 end

    local distance = (paddle[across] - ball[across]) * toward - thickness / 2 - ball.radius
    local unfolded = ball[along] + ball["v" .. along] * math.max(distance / closing, 0)
    target = fold(unfolded, ball.radius, span - ball.radius) + memory.miss * aim_error
  else
    memory.watched = 0
  end

  -- As far as the speed allows, and never past the target.
  if paddle.speed == 0 then return 0 end
  return (target - paddle[along]) / (paddle.speed * dt)
end
