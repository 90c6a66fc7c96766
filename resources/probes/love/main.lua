local probe = require "probe_loop"

if probe.is_live then
  probe.follow()
  probe.run_own("main")
else
  require("probe_graphics").install(probe)
  require("probe_devices").install(probe)
  probe.begin()
  probe.run_own("main")
  love.run = probe.serve
end
