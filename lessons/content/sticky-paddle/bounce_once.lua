-- The ball's new x and vx, at a paddle on the right.
function bounce_once(overlaps, x, vx, nudge)
  -- A ball that is moving left has had its bounce.
  if overlaps and vx > 0 then
    vx = -vx
    x = x - nudge
  end
  return x, vx
end
