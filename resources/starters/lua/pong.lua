-- Your own Pong physics, for Pong Lab to play, referee and check. It runs in two ways:
--
--     ponglab check pong.lua              as a script, which the Lab can step line by line
--     ponglab check -- lua adapter.lua    as a program, with all of Lua's library

-- Moves the ball through one tick of dt seconds. Pong Lab scores.
-- Positions are centers, in px, and y runs down. Velocities are in px a second.
--     ball:    x, y, vx, vy, radius
--     paddles: each with x, y, width, height, vx, vy, as the tick starts
--     court:   width, height, and left, right, top, bottom: each "wall" or "goal"
function update(ball, paddles, court, dt)
  -- Many games keep the ball's top left corner, and its speed in px a frame.
  -- If yours does not, leave out these lines and the last two.
  local size = 2 * ball.radius
  local x, y = ball.x - ball.radius, ball.y - ball.radius
  local dx, dy = ball.vx * dt, ball.vy * dt

  x, y = x + dx, y + dy
  if court.top == "wall" and y < 0 then dy = math.abs(dy) end
  if court.bottom == "wall" and y + size > court.height then dy = -math.abs(dy) end
  if court.left == "wall" and x < 0 then dx = math.abs(dx) end
  if court.right == "wall" and x + size > court.width then dx = -math.abs(dx) end

  for _, paddle in ipairs(paddles) do
    -- The paddle's top left corner, once it has moved.
    local left = paddle.x + paddle.vx * dt - paddle.width / 2
    local top = paddle.y + paddle.vy * dt - paddle.height / 2
    if x + size > left and x < left + paddle.width
        and y + size > top and y < top + paddle.height then
      -- YOUR TURN: the ball is in this paddle. Bounce it.
    end
  end

  -- Back to the center, and to px a second.
  ball.x, ball.y = x + ball.radius, y + ball.radius
  ball.vx, ball.vy = dx / dt, dy / dt
end
