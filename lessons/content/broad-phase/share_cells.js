// Do two balls share a cell on one axis?
function shareCells(ca, ra, cb, rb, cell) {
  const cellOf = x => Math.floor(x / cell);
  const firstA = cellOf(ca - ra), lastA = cellOf(ca + ra);
  const firstB = cellOf(cb - rb), lastB = cellOf(cb + rb);
  return firstA <= lastB && firstB <= lastA;
}
