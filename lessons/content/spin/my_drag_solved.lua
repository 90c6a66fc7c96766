function bounce(ball, paddle, normal)
  ball.vx = -ball.vx
  local slip = ball.vy - paddle.vy
  ball.vy = ball.vy - slip / 3
end
