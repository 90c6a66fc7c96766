-- Stops the game between two frames, and does what Pong Lab asks there.
local variables = require "probe_variables"

local probe = {is_live = arg[2] == "watch", held = {}, mouse = {x = 0, y = 0}, clock = {now = 0, delta = 1 / 60}}

local patience, most_printed = 5, 4e6 -- seconds and characters, in one frame
local output, input, exit = io.stdout, io.stdin, os.exit
local seed_lua = math.randomseed
local watched, fence, peeks, saved = {}, {}, {}, {}
local is_fenced_out, traced_values, seed_love
local frame = {began = os.clock(), printed = 0}

function variables.is_games(source)
  return source:sub(1, 1) == "@" and source:sub(1, 7) ~= "@probe_"
end

local function word(value)
  return type(value) == "number" and ("%.17g"):format(value) or tostring(value)
end

function probe.say(...)
  local words = {...}
  for index, value in ipairs(words) do
    words[index] = word(value)
  end
  output:write(table.concat(words, "\t"), "\n")
end

-- The file, the line and the rest of an error's message. Without one, where the game is now.
local function place_of(message)
  local file, line, text = tostring(message):match("([^%s:\"']+%.lua):(%d+): ([^\n]*)")
  if file and not file:find("^probe_") then
    return file, line, text
  end
  for level = 2, 30 do
    local info = debug.getinfo(level, "Sl")
    if info and variables.is_games(info.source) then
      return info.source:sub(2), info.currentline, tostring(message or ""):match("[^\n]*")
    end
  end
  return "", 0, tostring(message or ""):match("[^\n]*")
end

function probe.finish(why, message)
  probe.say("ended", why, place_of(message))
  output:flush()
  exit(0)
end

function probe.run_own(name)
  local text = love.filesystem.read("probe_own_" .. name .. ".lua")
  assert(loadstring(text or "", "@" .. name .. ".lua"))()
end

-- An error is no reason to start the game again.
function probe.guarded(action, ...)
  return not action or xpcall(action, function(message) probe.say("error", place_of(message)) end, ...)
end

local function values()
  local words = {}
  for index, path in ipairs(watched) do
    words[index] = word(variables.read(path))
  end
  return table.concat(words, "\t")
end

local function note_change()
  if traced_values and traced_values ~= values() then
    traced_values = values()
    probe.say("now", traced_values)
  end
end

local function peek(expressions)
  local names, owner, found = setmetatable({}, {__index = _G}), debug.getinfo(3, "f").func, {}
  for index = 1, debug.getinfo(owner, "u").nups do
    local name, value = debug.getupvalue(owner, index)
    names[name] = value
  end
  for index = 1, 200 do
    local name, value = debug.getlocal(3, index)
    names[name or ""] = value
  end
  for index, expression in ipairs(expressions) do
    local chunk = loadstring("return " .. expression)
    local is_good, value = pcall(chunk and setfenv(chunk, names)) -- most of them are guesses
    found[index] = is_good and variables.as_number(value) or 0 / 0
  end
  probe.say("peeked", unpack(found))
end

local function hook(event, line)
  local source = debug.getinfo(2, "S").source
  if event == "count" and os.clock() > frame.began + patience then
    probe.finish("hangs")
  elseif event == "line" and variables.is_games(source) then
    note_change()
    probe.say("at", source:sub(2), line)
    if peeks[source:sub(2) .. ":" .. line] then
      peek(peeks[source:sub(2) .. ":" .. line])
    end
  end
end

local commands = {}

function commands.step(count, delay)
  for _ = 1, is_fenced_out and 0 or tonumber(count) do
    frame.began, frame.printed = os.clock(), 0
    probe.clock.delta = math.max(1 / 60, tonumber(delay))
    probe.clock.now = probe.clock.now + probe.clock.delta
    probe.guarded(love.update, probe.clock.delta)
    love.graphics.origin()
    probe.guarded(love.draw)
    note_change()
    probe.say("frame", probe.clock.delta, values())
    if #fence > 0 then
      local x, y = variables.read(watched[1]), variables.read(watched[2])
      is_fenced_out = not (fence[1] <= x and x <= fence[2] and fence[3] <= y and y <= fence[4])
      if is_fenced_out then
        return
      end
    end
  end
end

function commands.save(slot)
  saved[slot] = variables.snapshot {probe.clock, love}
end

function commands.restore(slot)
  commands.fence()
  commands.shapes("0")
  commands.trace("0")
  for name in pairs(probe.held) do
    commands.key(name, "0")
  end
  saved[slot]()
end

function commands.done()
  probe.say("done")
  output:flush()
end

function commands.variables()
  for _, path in ipairs(variables.find()) do
    probe.say("variable", path, variables.read(path))
  end
end

function commands.watch(...)
  watched = {...}
  variables.learn(watched)
end

function commands.read()
  traced_values = traced_values and values()
  probe.say("frame", 0, values())
end

function commands.set(path, value)
  variables.learn {path}
  variables.write(path, tonumber(value))
end

function commands.seed(seed)
  seed_lua(tonumber(seed))
  seed_love(tonumber(seed))
  love.math.random() -- its first number hardly depends on the seed
end

function commands.fence(...)
  fence, is_fenced_out = {}, false
  for index, bound in ipairs {...} do
    fence[index] = tonumber(bound)
  end
end

function commands.shapes(on)
  probe.shows_shapes = on == "1"
end

function commands.key(name, down)
  probe.held[name] = down == "1" or nil
  probe.guarded(love[down == "1" and "keypressed" or "keyreleased"], name, name, false)
end

function commands.mouse(x, y, down)
  probe.mouse.x, probe.mouse.y, probe.is_clicking = tonumber(x), tonumber(y), down == "1"
  probe.guarded(love.mousemoved, probe.mouse.x, probe.mouse.y, 0, 0)
  probe.guarded(love[down == "1" and "mousepressed" or "mousereleased"], probe.mouse.x, probe.mouse.y, 1)
end

local function nothing() end

commands.press = nothing -- LÖVE has no buttons of its own

function commands.peek(file, line, ...)
  peeks[file .. ":" .. line] = {...}
end

function commands.trace(on)
  traced_values, peeks = on == "1" and values() or nil, {}
  debug.sethook(hook, on == "1" and "l" or "", 1e6)
end

local function words_of(line)
  local words = {}
  for each in line:gmatch("[^\t\r]+") do
    words[#words + 1] = each
  end
  return words
end

local function take_over_console()
  local function count(...)
    for _, value in ipairs {...} do
      frame.printed = frame.printed + #tostring(value) + 1
    end
    return frame.printed > most_printed and not probe.is_live and probe.finish("floods")
  end
  _G.print, _G.io.write = count, count
  _G.io.read = function() probe.finish("asks") end
  _G.os.exit = function() probe.finish("quits") end
  for name in pairs(_G) do
    variables.hidden[name] = true
  end
end

function probe.begin()
  jit.off() -- compiled code calls no hook
  take_over_console()
  variables.extra_roots.mouse = probe.mouse
  seed_love = love.math.setRandomSeed
  commands.seed(arg[3])
  commands.trace("0")
  _G.math.randomseed, love.math.setRandomSeed = nothing, nothing
end

function probe.serve()
  if love.load then
    love.load({})
  end
  for line in input:lines() do
    local words = words_of(line)
    frame.began = os.clock()
    commands[words[1]](unpack(words, 2))
  end
  exit(0)
end

function probe.follow()
  take_over_console()
  watched = {unpack(words_of(input:read()), 2)}
  local present, frames = love.graphics.present, 0
  function love.graphics.present()
    present()
    if frames % 30 == 0 then
      variables.learn(watched)
    end
    frames = frames + 1
    probe.say("frame", love.timer.getDelta(), values())
    output:flush()
  end
end

return probe
