function aimed_bounce(ball_y, paddle_y, length, speed, max_angle)
  local k = (ball_y - paddle_y) / (length / 2)
  if k > 1 then k = 1 end
  if k < -1 then k = -1 end
  local theta = math.rad(k * max_angle)
  local vx = -speed * math.cos(theta) -- minus: to the left
  local vy = speed * math.sin(theta)
  return vx, vy
end
