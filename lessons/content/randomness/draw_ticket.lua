-- Returns whether to serve left, and the tickets that remain.
function draw_ticket(left, right, draw)
  if left + right == 0 then
    left, right = 2, 2 -- refill only an empty bag
  end
  if draw * (left + right) < left then
    return true, left - 1, right
  end
  return false, left, right - 1
end
