-- Finds, reads and sets a game's numbers, and puts all of its state back as it was.
local variables = {paths = {}, extra_roots = {}, hidden = {}}

local most_things, most_items, deepest = 3000, 40, 7
local most_kept = 600 -- items of one list that are put back: each brick must be

function variables.as_number(value)
  return type(value) == "number" and value or value == true and 1 or value == false and 0 or 0 / 0
end

-- A local of a file, or a body of love.physics, seen as a table.
local views = setmetatable({}, {__mode = "k"})

local function view(names, read, write)
  local made = setmetatable({}, {__index = read, __newindex = write})
  views[made] = names
  return made
end

local function view_of_upvalue(owner, index)
  return view({"value"}, function() return select(2, debug.getupvalue(owner, index)) end,
              function(_, _, value) debug.setupvalue(owner, index, value) end)
end

local function view_of_body(body)
  local function read()
    local vx, vy = body:getLinearVelocity()
    return {x = body:getX(), y = body:getY(), vx = vx, vy = vy, spin = body:getAngularVelocity()}
  end
  return view({"x", "y", "vx", "vy", "spin"}, function(_, key) return read()[key] end, function(_, key, value)
    local now = read()
    now[key] = value
    body:setPosition(now.x, now.y)
    body:setLinearVelocity(now.vx, now.vy)
    body:setAngularVelocity(now.spin)
  end)
end

local function seen_as(value)
  local is_body = type(value) == "userdata" and getmetatable(value) and getmetatable(value).getLinearVelocity
  return is_body and not value:isDestroyed() and view_of_body(value) or value
end

-- Where a table finds the numbers that it has not set yet.
local function class_of(thing)
  local class = type(getmetatable(thing)) == "table" and rawget(getmetatable(thing), "__index")
  return type(class) == "table" and class or {}
end

local function keys_of(thing)
  if views[thing] then
    return views[thing]
  end
  local keys = {}
  for key in next, thing do
    local is_name = type(key) == "string" and not (thing == _G and variables.hidden[key])
    if is_name or type(key) == "number" and key <= most_items then
      keys[#keys + 1] = key
    end
  end
  for key, value in next, class_of(thing) do
    if type(key) == "string" and type(value) == "number" and rawget(thing, key) == nil then
      keys[#keys + 1] = key
    end
  end
  table.sort(keys, function(a, b) return tostring(a) < tostring(b) end)
  return keys
end

local function value_at(entry, count)
  local thing = entry.root
  for index = 1, count or #entry.keys do
    if views[thing] then
      thing = thing[entry.keys[index]]
    else
      local owner = type(thing) == "table" and thing or {}
      thing = rawget(owner, entry.keys[index])
      if thing == nil then
        thing = rawget(class_of(owner), entry.keys[index])
      end
    end
    thing = seen_as(thing)
  end
  return thing
end

-- Each value with its path. A thing that has two paths gets the shorter one.
local function walk()
  local queue, seen, count, named = {{path = "", root = _G, keys = {}}}, {[love] = true}, 0, {}
  local function add_locals(owner)
    local source = debug.getinfo(owner, "S").source
    for index = 1, variables.is_games(source) and debug.getinfo(owner, "u").nups or 0 do
      local name, id = debug.getupvalue(owner, index), debug.upvalueid(owner, index)
      if not seen[id] then
        seen[id] = true
        named[name] = (named[name] or rawget(_G, name) ~= nil and 1 or 0) + 1
        local path = named[name] > 1 and name .. "#" .. named[name] or name
        queue[#queue + 1] = {path = path, root = view_of_upvalue(owner, index), keys = {"value"}}
      end
    end
  end
  for _, name in ipairs(keys_of(love)) do
    if type(love[name]) == "function" then
      add_locals(love[name])
    end
  end
  for name, root in pairs(variables.extra_roots) do
    queue[#queue + 1] = {path = name, root = root, keys = {}}
  end
  for _, entry in ipairs(queue) do
    local value = value_at(entry)
    entry.value = value
    if value and value == value and not seen[value] and count < most_things and #entry.keys < deepest then
      if type(value) == "function" then
        seen[value] = true
        add_locals(value)
      elseif type(value) == "table" then
        seen[value], count = true, count + 1
        for _, key in ipairs(keys_of(value)) do
          local label = type(key) == "number" and "[" .. key .. "]" or entry.path == "" and key or "." .. key
          local keys = {unpack(entry.keys)}
          keys[#keys + 1] = key
          queue[#queue + 1] = {path = entry.path .. label, root = entry.root, keys = keys}
        end
        if getmetatable(value) and not views[value] then -- its class, whose methods may hold more locals
          queue[#queue + 1] = {path = entry.path .. ":class", root = getmetatable(value), keys = {}}
        end
      end
    end
  end
  return queue
end

function variables.find()
  local paths = {}
  for _, entry in ipairs(walk()) do
    if type(entry.value) == "number" or type(entry.value) == "boolean" then
      variables.paths[entry.path] = entry
      paths[#paths + 1] = entry.path
    end
  end
  return paths
end

function variables.learn(paths)
  for _, path in ipairs(paths) do
    if not variables.paths[path] then
      return variables.find()
    end
  end
end

function variables.read(path)
  return variables.as_number(variables.paths[path] and value_at(variables.paths[path]))
end

function variables.write(path, number)
  local entry = variables.paths[path]
  local owner = entry and value_at(entry, #entry.keys - 1)
  if type(owner) == "table" then
    local key = entry.keys[#entry.keys]
    if type(owner[key]) == "boolean" then
      number = number ~= 0
    end
    owner[key] = number
  end
end

-- Returns a function that puts it all back.
function variables.snapshot(more)
  local copies = {}
  local function hold(thing)
    if type(thing) == "table" and not copies[thing] then
      copies[thing] = {}
      for _, key in ipairs(views[thing] or {}) do
        copies[thing][key] = thing[key]
      end
      for key, value in next, thing do
        copies[thing][key] = value
      end
    end
  end
  for _, thing in ipairs(more) do
    hold(thing)
  end
  local unlisted = {}
  for _, entry in ipairs(walk()) do
    hold(entry.root)
    hold(entry.value)
    for index = most_items + 1, type(entry.value) == "table" and math.min(#entry.value, most_kept) or 0 do
      unlisted[#unlisted + 1] = rawget(entry.value, index)
    end
  end
  for index, item in ipairs(unlisted) do
    local thing = seen_as(item)
    if type(thing) == "table" and not copies[thing] and index < 20 * most_things then
      hold(thing)
      for _, value in next, thing do
        unlisted[#unlisted + 1] = value
      end
    end
  end
  return function()
    for thing, copy in pairs(copies) do
      for _, key in ipairs(views[thing] or {}) do
        thing[key] = copy[key]
      end
      for key in next, thing do
        rawset(thing, key, copy[key])
      end
      for key, value in pairs(views[thing] and {} or copy) do
        rawset(thing, key, value)
      end
    end
  end
end

return variables
