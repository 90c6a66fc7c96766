#include "widgets/code/starters.h"

#include <QObject>

namespace ponglab {

std::vector<Starter> starters() {
    return {{"method", QObject::tr("New Collision &Method"),
             R"(-- One whole tick: move the ball, then bounce it.
function update(ball, paddles, court, dt)
  local r = ball.radius
  ball.x = ball.x + ball.vx * dt
  ball.y = ball.y + ball.vy * dt

  -- y counts down from the top.
  if court.top == "wall" and ball.y < r then
    ball.vy = math.abs(ball.vy)
  end
  if court.bottom == "wall" and ball.y > court.height - r then
    ball.vy = -math.abs(ball.vy)
  end

  for _, p in ipairs(paddles) do
    -- Your turn: if the ball touches p, turn it around.
    -- p.x and p.y are its center; see p.width and p.height.
  end
end
)"},
            {"response", QObject::tr("New Bounce &Response"),
             R"(-- The ball has met a paddle's face. Set its new velocity.
-- The normal points out of the face, toward the ball.
local boost = slider("boost", 1, 1, 1.5)

function bounce(ball, paddle, normal)
  if normal.x ~= 0 then
    ball.vx = -ball.vx * boost
  else
    ball.vy = -ball.vy * boost
  end
end
)"},
            {"controller", QObject::tr("New &Controller (AI)"),
             R"(-- Return -1 to 1: a share of the paddle's speed.
-- Less than 0 is up, or left for a paddle that lies flat.
local eagerness = slider("eagerness", 0.05, 0, 0.2)

function steer(paddle, ball, court, dt)
  local gap = ball.y - paddle.y
  if paddle.side == "top" or paddle.side == "bottom" then
    gap = ball.x - paddle.x
  end
  draw.line(paddle.x, paddle.y, ball.x, ball.y)
  return math.max(-1, math.min(1, gap * eagerness))
end
)"}};
}

} // namespace ponglab
