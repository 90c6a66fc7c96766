-- Both balls' new speeds along the normal.
function push_apart(u1, m1, u2, m2)
  local closing = u2 - u1
  if closing <= 0 then return u1, u2 end
  local j = 2 * closing * m1 * m2 / (m1 + m2)
  return u1 + j / m1, u2 - j / m2
end
