-- Each draw is from 0 to 1. One is flat; six make a bell.
function aim_offset(draws, spread)
  local total = 0
  for _, draw in ipairs(draws) do
    total = total + (2 * draw - 1) -- from -1 to 1
  end
  return spread * total / #draws
end
