-- Runs pong.lua as a program: one question in, one line out. There is no need to touch it.
dofile(arg[0]:gsub("[^/\\]*$", "", 1) .. "pong.lua")

local function ball_at(n, at, mass)
  return {x = n[at], y = n[at + 1], vx = n[at + 2], vy = n[at + 3], radius = n[at + 4], mass = mass}
end

local function motion_of(ball)
  return string.format(" %.17g %.17g %.17g %.17g", ball.x, ball.y, ball.vx, ball.vy)
end

local function court_of(words, n)
  local court = {gravity = {x = n[2], y = n[3]}, restitution = n[4], obstacles = {}}
  for place = 0, n[6] - 1 do
    local at = 7 + 8 * place
    local o = {shape = words[at], x = n[at + 1], y = n[at + 2], width = n[at + 3], height = n[at + 4],
               angle = n[at + 5], radius = n[at + 6], hits = n[at + 7], gone = false}
    function o.hit()
      o.gone, o.hits = o.gone or o.hits == 1, math.max(o.hits - 1, 0)
      print("hit " .. place)
    end
    court.obstacles[place + 1] = o
  end
  return court, n[5]
end

local function answer_tick(walls, n, court, mass)
  court.width, court.height = n[3], n[4]
  for _, side in ipairs({"left", "right", "top", "bottom"}) do
    court[side] = walls:find(side:sub(1, 1)) and "wall" or "goal"
  end
  local ball, paddles = ball_at(n, 6, mass), {}
  for at = 12, #n, 6 do
    paddles[#paddles + 1] =
      {x = n[at], y = n[at + 1], width = n[at + 2], height = n[at + 3], vx = n[at + 4], vy = n[at + 5]}
  end
  update(ball, paddles, court, n[2])
  print("ball" .. motion_of(ball))
end

print(collide and "wants scene\nwants collide" or "wants scene")
local pong = {0, 0, 0, 1, 1, 0}
local scene_words, scene = {}, pong
for line in io.lines() do
  local words, n = {}, {}
  for word in line:gmatch("%S+") do
    words[#words + 1] = word
    n[#words] = (tonumber(word) or 0) + 0.0
  end
  if words[1] == "scene" then
    scene_words, scene = words, n
  elseif words[1] == "collide" then
    local a, b = ball_at(n, 3, n[8]), ball_at(n, 9, n[14])
    collide(a, b, {restitution = n[2]})
    print("balls" .. motion_of(a) .. motion_of(b))
  else
    answer_tick(words[5], n, court_of(scene_words, scene))
    scene = pong
  end
  io.stdout:flush()
end
