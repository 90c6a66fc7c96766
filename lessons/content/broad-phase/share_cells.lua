-- Do two balls share a cell on one axis?
function share_cells(ca, ra, cb, rb, cell)
  local first_a = math.floor((ca - ra) / cell)
  local last_a = math.floor((ca + ra) / cell)
  local first_b = math.floor((cb - rb) / cell)
  local last_b = math.floor((cb + rb) / cell)
  return first_a <= last_b and first_b <= last_a
end
