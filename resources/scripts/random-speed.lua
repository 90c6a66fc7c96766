-- Random speed: the bounced axis gets a new speed, drawn by chance.
-- The built-in one does this at walls too, but a script's bounce is for paddles.
local low = slider("random_speed_low", 284, 1, 2000)
local high = slider("random_speed_high", 390, 1, 2000)

function bounce(ball, _, normal)
  local speed = low + (high - low) * math.random()
  if normal.x ~= 0 then
    ball.vx = normal.x * speed
  else
    ball.vy = normal.y * speed
  end
end
