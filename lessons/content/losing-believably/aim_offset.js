// Each draw is from 0 to 1. One is flat; six make a bell.
function aimOffset(draws, spread) {
  let total = 0;
  for (const draw of draws) {
    total += 2 * draw - 1; // from -1 to 1
  }
  return spread * total / draws.length;
}
