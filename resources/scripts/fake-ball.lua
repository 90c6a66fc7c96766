-- Fake ball: chase an unseen ball of another speed, which starts afresh at each serve.
local fake_speed = slider("fake_speed", 0.992, 0.5, 2)
local deadzone = slider("deadzone", 10, 0, 100)

-- Move along one axis, turning back at low and high.
local function fly(place, speed, dt, low, high)
  low, high = math.min(low, place), math.max(high, place)
  place = place + speed * dt
  if place < low then return 2 * low - place, -speed end
  if place > high then return 2 * high - place, -speed end
  return place, speed
end

function steer(paddle, ball, court, dt)
  local fake = paddle.memory
  if ball.time == 0 or not fake.x then
    fake.x, fake.y, fake.vx, fake.vy = ball.x, ball.y, ball.vx, ball.vy
  end
  draw.circle(fake.x, fake.y, ball.radius)

  -- The fake ball turns at the walls, at this paddle, and at one that stands opposite.
  local gap = fake.y - paddle.y
  local margin = vec(math.min(paddle.x, court.width - paddle.x) + paddle.width / 2, 0)
  if paddle.side == "top" or paddle.side == "bottom" then
    gap = fake.x - paddle.x
    margin = vec(0, math.min(paddle.y, court.height - paddle.y) + paddle.height / 2)
  end
  margin = margin + vec(ball.radius, ball.radius)
  local v = vec(fake.vx, fake.vy):unit() * (fake_speed * vec(ball.vx, ball.vy):length())
  fake.x, fake.vx = fly(fake.x, v.x, dt, margin.x, court.width - margin.x)
  fake.y, fake.vy = fly(fake.y, v.y, dt, margin.y, court.height - margin.y)

  if math.abs(gap) <= deadzone then return 0 end
  return gap > 0 and 1 or -1
end
