-- Runs pong.lua as a program: one line in, one line out. There is no need to touch it.
dofile(arg[0]:gsub("[^/\\]*$", "", 1) .. "pong.lua")

for line in io.lines() do
  local words, n = {}, {}
  for word in line:gmatch("%S+") do
    words[#words + 1] = word
    n[#words] = (tonumber(word) or 0) + 0.0
  end
  local court = {width = n[3], height = n[4]}
  for _, side in ipairs({"left", "right", "top", "bottom"}) do
    court[side] = words[5]:find(side:sub(1, 1)) and "wall" or "goal"
  end
  local ball = {x = n[6], y = n[7], vx = n[8], vy = n[9], radius = n[10]}
  local paddles = {}
  for at = 12, #n, 6 do
    paddles[#paddles + 1] =
      {x = n[at], y = n[at + 1], width = n[at + 2], height = n[at + 3], vx = n[at + 4], vy = n[at + 5]}
  end
  update(ball, paddles, court, n[2])
  print(string.format("ball %.17g %.17g %.17g %.17g", ball.x, ball.y, ball.vx, ball.vy))
  io.stdout:flush()
end
