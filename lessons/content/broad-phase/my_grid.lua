-- Do the boxes of a and b share a cell?
function near(a, b, cell)
  -- This looks only at their centers.
  local column = a.x // cell == b.x // cell
  local row = a.y // cell == b.y // cell
  return column and row
end
