-- LÖVE, with locals, a picture at three times its size, and a speed-up that has a cap.
local ball = {x = 130, y = 90, size = 4, vx = 90, vy = 55}
local left, right = {x = 10, y = 80}, {x = 250, y = 80}
local is_serving = true

local function touches(paddle)
  return ball.x < paddle.x + 5 and ball.x + ball.size > paddle.x
    and ball.y < paddle.y + 30 and ball.y + ball.size > paddle.y
end

local function steer(paddle, up, down, dt)
  local way = (love.keyboard.isDown(down) and 1 or 0) - (love.keyboard.isDown(up) and 1 or 0)
  paddle.y = math.max(0, math.min(paddle.y + 120 * way * dt, 170))
end

function love.keypressed(key)
  is_serving = is_serving and key ~= "space"
end

function love.update(dt)
  steer(left, "w", "s", dt)
  steer(right, "up", "down", dt)
  if is_serving then return end
  ball.x = ball.x + ball.vx * dt
  ball.y = ball.y + ball.vy * dt
  if ball.y < 0 then ball.vy = math.abs(ball.vy) end
  if ball.y > 200 - ball.size then ball.vy = -math.abs(ball.vy) end
  if touches(left) and ball.vx < 0 or touches(right) and ball.vx > 0 then
    ball.vx = -ball.vx * 1.02
    ball.vx = math.max(-240, math.min(ball.vx, 240))
  end
  if ball.x < -4 or ball.x > 267 then
    ball.x, ball.vx, is_serving = 130, 90, true
  end
end

function love.draw()
  love.graphics.scale(3)
  love.graphics.rectangle("fill", left.x, left.y, 5, 30)
  love.graphics.rectangle("fill", right.x, right.y, 5, 30)
  love.graphics.rectangle("fill", ball.x, ball.y, ball.size, ball.size)
end
