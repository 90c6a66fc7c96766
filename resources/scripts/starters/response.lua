-- The ball has met a paddle's face. Set its new velocity.
-- The normal points out of the face, toward the ball.
local boost = slider("boost", 1, 1, 1.5)

function bounce(ball, paddle, normal)
  if normal.x ~= 0 then
    ball.vx = -ball.vx * boost
  else
    ball.vy = -ball.vy * boost
  end
end
