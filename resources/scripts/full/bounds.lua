-- Half the width and height of the upright box around an obstacle. It is all that this method sees.
local function half_size(o)
  local turn = math.rad(o.angle)
  local c, s = math.abs(math.cos(turn)), math.abs(math.sin(turn))
  return (o.width * c + o.height * s) / 2, (o.width * s + o.height * c) / 2
end

return {half_size}
