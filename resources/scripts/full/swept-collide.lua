local fly, advance, time_to_solid = table.unpack(require("flight"))
local bounce_balls = table.unpack(require("impulse"))
local ball_shape = table.unpack(require("shadows"))

-- Both balls have flown the whole tick. Look back for the moment at which they touched.
-- This is exact if neither meets anything else in the tick. The built-in one takes all touches
-- in the order of their times, which a script that is asked pair by pair cannot do.
function collide(a, b, court)
  local back = math.min(a.memory.stretch, b.memory.stretch)
  local ga, gb = vec(a.memory.gx, a.memory.gy), vec(b.memory.gx, b.memory.gy)
  local v, g = vec(a.vx - b.vx, a.vy - b.vy), ga - gb
  local p = vec(a) - vec(b) - v * back + g * (back * back / 2)
  local t, n = time_to_solid(p, v - g * back, g, ball_shape(a), ball_shape(b), back)
  if t > back then return end
  advance(a, ga, t - back)
  advance(b, gb, t - back)
  bounce_balls(a, b, n, court)
  fly(a, {}, {}, court, back - t)
  fly(b, {}, {}, court, back - t)
end
