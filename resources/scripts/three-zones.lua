-- Three zones: each third of the face sends the ball one way.
local zone_speed = slider("zone_speed", 400, 1, 2000)

-- Where the ball hit: from -1 at one end of the face to 1 at the other.
local function offset(ball, paddle, normal)
  local k = (ball.y - paddle.y) / (paddle.height / 2)
  if normal.x == 0 then k = (ball.x - paddle.x) / (paddle.width / 2) end
  return math.max(-1, math.min(k, 1))
end

function bounce(ball, paddle, normal)
  local zone = math.min(math.floor((offset(ball, paddle, normal) + 1) / 2 * 3), 2) - 1
  if normal.x ~= 0 then
    ball.vx, ball.vy = -ball.vx, zone * zone_speed
  else
    ball.vx, ball.vy = zone * zone_speed, -ball.vy
  end
end
