-- Your own Pong physics, for Pong Lab to play, referee and check. It runs in two ways:
--
--     ponglab check pong.lua              as a script, which the Lab can step line by line
--     ponglab check -- lua adapter.lua    as a program, with all of Lua's library

-- Moves the ball through one tick of dt seconds. Pong Lab scores.
-- Positions are centers, in px, and y runs down. Velocities are in px a second.
--     ball:    x, y, vx, vy, radius
--     paddles: each with x, y, width, height, vx, vy, as the tick starts
--     court:   width, height, and left, right, top, bottom: each "wall" or "goal"
-- For more than Pong there are court.gravity, court.restitution, court.obstacles and ball.mass, and
-- you can add a function collide(a, b, court) for two balls that are near.
function update(ball, paddles, court, dt)
  -- If your game keeps the ball's top left corner and px a frame, convert:
  --     x = ball.x - ball.radius        dx = ball.vx * dt
  -- and at the end convert back:
  --     ball.x = x + ball.radius        ball.vx = dx / dt
  local r = ball.radius
  ball.x = ball.x + ball.vx * dt
  ball.y = ball.y + ball.vy * dt
  if court.top == "wall" and ball.y - r < 0 then ball.vy = math.abs(ball.vy) end
  if court.bottom == "wall" and ball.y + r > court.height then ball.vy = -math.abs(ball.vy) end
  if court.left == "wall" and ball.x - r < 0 then ball.vx = math.abs(ball.vx) end
  if court.right == "wall" and ball.x + r > court.width then ball.vx = -math.abs(ball.vx) end

  for _, paddle in ipairs(paddles) do
    -- The paddle's center, once it has moved.
    local x, y = paddle.x + paddle.vx * dt, paddle.y + paddle.vy * dt
    if math.abs(ball.x - x) < paddle.width / 2 + r
        and math.abs(ball.y - y) < paddle.height / 2 + r then
      -- YOUR TURN: the ball is in this paddle. Bounce it.
    end
  end
end
