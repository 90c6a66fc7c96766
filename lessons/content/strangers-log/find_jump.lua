-- The tick from which the ball jumps the right paddle, or nil.
function find_jump(xs, first_tick, low, high)
  for i = 1, #xs - 1 do
    if xs[i] <= low and xs[i + 1] >= high then
      return first_tick + i - 1 -- Lua's lists start at 1
    end
  end
  return nil
end
