function bounce(ball, paddle, normal)
  ball.vx = -ball.vx
  ball.vy = ball.vy + paddle.vy
end
