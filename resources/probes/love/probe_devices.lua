-- Stands in for the window, the keyboard, the mouse, the clock and the sound.
local devices = {}

local function nothing() end

-- Any member that it lacks is a function that does nothing.
function devices.lenient(members)
  local function fallback(_, key) return type(key) == "string" and key:find("^%l") and nothing or nil end
  return setmetatable(members, {__index = fallback})
end

function devices.install(probe)
  local lenient, window = devices.lenient, probe.window

  local function set_mode(width, height, flags)
    local fills = flags and flags.fullscreen or width == 0
    window.width, window.height = fills and 1280 or math.floor(width), fills and 720 or math.floor(height)
    probe.mouse.x, probe.mouse.y = window.width / 2, window.height / 2
    return true
  end
  set_mode(window.width or 800, window.height or 600, window)
  local function same(...) return ... end
  love.window = lenient {
    setMode = set_mode, updateMode = set_mode, toPixels = same, fromPixels = same,
    getMode = function() return window.width, window.height, {} end,
    getDesktopDimensions = function() return 1280, 720 end,
    getDPIScale = function() return 1 end,
    hasFocus = function() return true end,
  }

  local function is_down(...)
    for _, name in ipairs(type(...) == "table" and ... or {...}) do
      if probe.held[name] then
        return true
      end
    end
    return false
  end
  love.keyboard = lenient {isDown = is_down, isScancodeDown = is_down}
  love.mouse = lenient {
    getX = function() return probe.mouse.x end,
    getY = function() return probe.mouse.y end,
    getPosition = function() return probe.mouse.x, probe.mouse.y end,
    isDown = function() return probe.is_clicking or false end,
  }
  love.joystick = lenient {getJoysticks = function() return {} end, getJoystickCount = function() return 0 end}
  love.touch = lenient {getTouches = function() return {} end}

  love.timer = lenient {
    getTime = function() return probe.clock.now end,
    getDelta = function() return probe.clock.delta end,
    getFPS = function() return 60 end,
  }
  _G.os.time = function() return 1e9 + math.floor(probe.clock.now) end
  love.event.quit = function() probe.finish("quits") end

  local function source() -- not a table, since a game may ask which it has
    local proxy = newproxy(true)
    getmetatable(proxy).__index = lenient {clone = same}
    return proxy
  end
  love.audio = lenient {newSource = source}
  love.sound = lenient {newSoundData = function() return lenient {getSampleCount = function() return 0 end} end}
end

return devices
