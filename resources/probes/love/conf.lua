-- Runs a LÖVE game for Pong Lab, which has moved the game's own main.lua and conf.lua aside.
-- docs/probes.md gives the protocol.
local probe = require "probe_loop"

love.errorhandler = function(message) probe.finish("crashes", message) end
probe.run_own("conf")

local configure = love.conf or function() end
function love.conf(settings)
  configure(settings)
  settings.console = false
  settings.version = love._version
  if not probe.is_live then
    probe.window = settings.window or {}
    for _, name in ipairs {"window", "graphics", "audio", "sound", "video", "joystick", "touch", "keyboard", "mouse"} do
      settings.modules[name] = false
    end
  end
end
