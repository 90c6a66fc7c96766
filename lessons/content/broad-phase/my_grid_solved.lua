-- Do two balls share a cell on one axis?
function share(ca, ra, cb, rb, cell)
  local first_a = (ca - ra) // cell
  local last_a = (ca + ra) // cell
  local first_b = (cb - rb) // cell
  local last_b = (cb + rb) // cell
  return first_a <= last_b and first_b <= last_a
end

-- Do the boxes of a and b share a cell?
function near(a, b, cell)
  local ra, rb = a.radius, b.radius
  local column = share(a.x, ra, b.x, rb, cell)
  local row = share(a.y, ra, b.y, rb, cell)
  return column and row
end
