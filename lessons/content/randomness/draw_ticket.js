// Returns whether to serve left, and the tickets that remain.
function drawTicket(left, right, draw) {
  if (left + right === 0) {
    [left, right] = [2, 2]; // refill only an empty bag
  }
  if (draw * (left + right) < left) {
    return [true, left - 1, right];
  }
  return [false, left, right - 1];
}
