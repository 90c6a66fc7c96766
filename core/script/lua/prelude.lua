-- The library that scripts see. It returns their empty table of globals.
--
-- Here math, table and string already hold the functions of replacements.h.
local host = ...

local function fail(message) error(message, 0) end

local function need_numbers(what, x, y)
  if type(x) ~= "number" or type(y) ~= "number" then fail(what) end
end

-- Vectors

local Vec = {}
local vec_methods = {}

local function vec(x, y)
  if y == nil and type(x) ~= "number" and x then x, y = x.x, x.y end
  need_numbers("vec needs two numbers: vec(x, y).", x, y)
  return setmetatable({x = x, y = y}, Vec)
end

local function need_vectors(a, b)
  if type(a) == "number" or type(b) == "number" then
    fail("A vector can be added to a vector, but not to a number.")
  end
end

function Vec.__add(a, b) need_vectors(a, b) return vec(a.x + b.x, a.y + b.y) end
function Vec.__sub(a, b) need_vectors(a, b) return vec(a.x - b.x, a.y - b.y) end
function Vec.__unm(a) return vec(-a.x, -a.y) end
function Vec.__eq(a, b) return a.x == b.x and a.y == b.y end

function Vec.__mul(a, b)
  if type(a) == "number" then a, b = b, a end
  need_numbers("A vector can be multiplied by a number. For two vectors, write a:dot(b).", a.x, b)
  return vec(a.x * b, a.y * b)
end

function Vec.__div(a, b)
  need_numbers("A vector can be divided only by a number.", b, b)
  return vec(a.x / b, a.y / b)
end

function Vec.__concat(a, b) return host.tostring(a) .. host.tostring(b) end

function vec_methods.dot(a, b) return a.x * b.x + a.y * b.y end
function vec_methods.cross(a, b) return a.x * b.y - a.y * b.x end
function vec_methods.length(a) return math.sqrt(a.x * a.x + a.y * a.y) end

function vec_methods.unit(a)
  local length = vec_methods.length(a)
  return length > 0 and vec(a.x / length, a.y / length) or vec(0, 0)
end

Vec.__index = vec_methods

-- Tables

-- Like Lua's next, the iterator keeps no place of its own.
local function sorted_pairs(walked)
  local after = host.chain_keys(walked)
  return function(given, key)
    if not rawequal(given, walked) then return sorted_pairs(given)(given, key) end
    if key == nil then key = after end
    repeat
      key = after[key]
      if key == nil then fail("invalid key to 'next'") end
      if rawequal(key, after) then return nil end
    until walked[key] ~= nil
    return key, walked[key]
  end, walked, nil
end

-- Drawing. Wherever two numbers go, anything with an x and a y will do.

local function take_pair(usage, x, y, ...)
  if type(x) == "table" or type(x) == "userdata" then
    need_numbers(usage, x.x, x.y)
    return x.x, x.y, y, ...
  end
  need_numbers(usage, x, y)
  return x, y, ...
end

local shapes = {}

function shapes.point(...)
  local x, y = take_pair("Write draw.point(x, y).", ...)
  host.draw(0, x, y, 0, 0, "")
end

local function two_pairs(usage, ...)
  local x, y, third, fourth = take_pair(usage, ...)
  local u, v = take_pair(usage, third, fourth)
  return x, y, u, v
end

function shapes.line(...)
  local x, y, end_x, end_y = two_pairs("Write draw.line(x1, y1, x2, y2).", ...)
  host.draw(1, x, y, end_x - x, end_y - y, "")
end

function shapes.arrow(...)
  local x, y, dx, dy = two_pairs("Write draw.arrow(x, y, dx, dy).", ...)
  host.draw(2, x, y, dx, dy, "")
end

function shapes.box(first, ...)
  if type(first) == "userdata" and ... == nil then return shapes.box(first, first.width, first.height) end
  local x, y, width, height = two_pairs("Write draw.box(x, y, width, height).", first, ...)
  host.draw(3, x, y, math.abs(width), math.abs(height), "")
end

function shapes.circle(...)
  local usage = "Write draw.circle(x, y, radius)."
  local x, y, radius = take_pair(usage, ...)
  need_numbers(usage, radius, radius)
  host.draw(4, x, y, math.abs(radius), 0, "")
end

function shapes.label(...)
  local x, y, text = take_pair("Write draw.label(x, y, text).", ...)
  host.draw(5, x, y, 0, 0, text)
end

-- The globals

local libraries = 0

local function read_only(name, entries)
  libraries = libraries + 1
  setmetatable(entries, {__index = function(_, key) host.refuse_field(name, key) end})
  return host.new_library({
    __index = entries,
    __newindex = function()
      fail(name .. " cannot be changed. Make a local function, or keep a value in memory.")
    end,
  }, libraries)
end

local function part_of(name, wanted)
  local entries = {}
  for key in wanted:gmatch("%S+") do entries[key] = _G[name][key] end
  return read_only(name, entries)
end

local library = {
  math = part_of("math", [[abs acos asin atan ceil cos deg exp floor fmod huge log max maxinteger
                           min mininteger modf pi rad random sin sqrt tan tointeger type ult]]),
  table = part_of("table", "concat insert remove sort unpack"),
  -- There are no patterns, since one can run for hours inside a single call of C.
  string = part_of("string", "format len sub"),
  draw = read_only("draw", shapes),
  vec = vec, slider = host.slider, print = host.print, pairs = sorted_pairs, ipairs = ipairs,
  tostring = host.tostring, tonumber = tonumber, type = type, assert = assert, error = error,
  __probe = host.probe,
}

getmetatable("").__index = library.string

return setmetatable({}, {__index = setmetatable(library, {__index = host.refuse_name})})
