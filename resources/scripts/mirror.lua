-- Mirror: reverse the part of the velocity that runs along the normal, and keep the rest.
function bounce(ball, paddle, normal)
  local closing = (ball.vx - paddle.vx) * normal.x + (ball.vy - paddle.vy) * normal.y
  ball.vx = ball.vx - 2 * closing * normal.x
  ball.vy = ball.vy - 2 * closing * normal.y
end
