-- A Breakout in LÖVE. It moves by time, and each of its sixty bricks takes two hits.
local ball = {x = 400, y = 450, size = 12, vx = 170, vy = -230}
local paddle = {x = 350, y = 550, w = 100, h = 14}
local bricks = {}
for row = 0, 4 do
  for column = 0, 11 do
    bricks[#bricks + 1] = {x = 16 + 64 * column, y = 70 + 26 * row, w = 62, h = 24, hits = 2}
  end
end

local function touches(box)
  return ball.x < box.x + box.w and ball.x + ball.size > box.x
    and ball.y < box.y + box.h and ball.y + ball.size > box.y
end

local function bounce_off(brick)
  local x, y = ball.x + 6 - brick.x - 31, ball.y + 6 - brick.y - 12
  if math.abs(x) - 31 > math.min(math.abs(y) - 12, 0) then ball.vx = math.abs(ball.vx) * (x > 0 and 1 or -1) end
  if math.abs(y) - 12 > math.min(math.abs(x) - 31, 0) then ball.vy = math.abs(ball.vy) * (y > 0 and 1 or -1) end
end

function love.update(dt)
  local way = (love.keyboard.isDown("right") and 1 or 0) - (love.keyboard.isDown("left") and 1 or 0)
  paddle.x = math.max(0, math.min(paddle.x + 400 * way * dt, 700))
  ball.x = ball.x + ball.vx * dt
  ball.y = ball.y + ball.vy * dt
  if ball.x < 0 then ball.vx = math.abs(ball.vx) end
  if ball.x > 800 - ball.size then ball.vx = -math.abs(ball.vx) end
  if ball.y < 0 then ball.vy = math.abs(ball.vy) end
  if touches(paddle) then ball.vy = -math.abs(ball.vy) end
  if ball.y > 600 then ball.x, ball.y, ball.vy = 400, 450, -230 end
  for _, brick in ipairs(bricks) do
    if brick.hits > 0 and touches(brick) then
      bounce_off(brick)
      brick.hits = brick.hits - 1
    end
  end
end

function love.draw()
  for _, brick in ipairs(bricks) do
    if brick.hits > 0 then love.graphics.rectangle("fill", brick.x, brick.y, brick.w, brick.h) end
  end
  love.graphics.rectangle("fill", paddle.x, paddle.y, paddle.w, paddle.h)
  love.graphics.rectangle("fill", ball.x, ball.y, ball.size, ball.size)
end
