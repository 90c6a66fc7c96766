-- Angle by offset: the farther from the paddle's center, the steeper the return.
local max_angle = slider("max_angle", 75, 0, 85)
local end_gain = slider("end_gain", 1, 1, 3)

-- Where the ball hit: from -1 at one end of the face to 1 at the other.
local function offset(ball, paddle, normal)
  local k = (ball.y - paddle.y) / (paddle.height / 2)
  if normal.x == 0 then k = (ball.x - paddle.x) / (paddle.width / 2) end
  return math.max(-1, math.min(k, 1))
end

function bounce(ball, paddle, normal)
  local k = offset(ball, paddle, normal)
  local angle = math.rad(k * max_angle)

  -- Take the last hit's gain out first, or the gains would multiply. A serve has none.
  local speed = vec(ball.vx, ball.vy):length()
  if ball.time >= (ball.memory.hit_time or math.huge) then speed = speed / ball.memory.gain end
  ball.memory.gain, ball.memory.hit_time = 1 + (end_gain - 1) * math.abs(k), ball.time
  speed = speed * ball.memory.gain

  local along = vec(math.abs(normal.y), math.abs(normal.x))
  local v = (vec(normal) * math.cos(angle) + along * math.sin(angle)) * speed
  ball.vx, ball.vy = v.x, v.y
end
