-- Arcade segments: eight parts of the face, each with a fixed angle.
local arcade_angle = slider("arcade_angle", 45, 0, 85)
local steps = {-3, -2, -1, 0, 0, 1, 2, 3}

-- Where the ball hit: from -1 at one end of the face to 1 at the other.
local function offset(ball, paddle, normal)
  local k = (ball.y - paddle.y) / (paddle.height / 2)
  if normal.x == 0 then k = (ball.x - paddle.x) / (paddle.width / 2) end
  return math.max(-1, math.min(k, 1))
end

function bounce(ball, paddle, normal)
  local segment = math.min(math.floor((offset(ball, paddle, normal) + 1) * 4), 7) + 1
  local angle = math.rad(steps[segment] * arcade_angle / 3)
  local speed = vec(ball.vx, ball.vy):length()

  local along = vec(math.abs(normal.y), math.abs(normal.x))
  local v = (vec(normal) * math.cos(angle) + along * math.sin(angle)) * speed
  ball.vx, ball.vy = v.x, v.y
end
