-- A chaser that never steps past the ball.
function steer(paddle, ball, court, dt)
  if paddle.speed == 0 then return 0 end
  -- Pong Lab clamps the result to the range -1 to 1.
  return (ball.y - paddle.y) / (paddle.speed * dt)
end
