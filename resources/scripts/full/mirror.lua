-- Mirror: reverse the part of the velocity that runs along the normal, and keep the rest.
function bounce(ball, paddle, normal, court)
  local closing = (ball.vx - paddle.vx) * normal.x + (ball.vy - paddle.vy) * normal.y
  ball.vx = ball.vx - (1 + court.restitution) * closing * normal.x
  ball.vy = ball.vy - (1 + court.restitution) * closing * normal.y
end
