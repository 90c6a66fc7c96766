-- The library that scripts see. It returns their empty table of globals.
--
-- Whatever loops is written here in Lua, because the instruction budget cannot see into C.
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

-- Math. The C library's trigonometry differs by machine, so the host has its own.

local numbers = {sin = host.sin, cos = host.cos, atan = host.atan, exp = host.exp}
for name in ("abs ceil floor fmod huge max maxinteger min mininteger modf pi sqrt tointeger type deg rad")
    :gmatch("%S+") do
  numbers[name] = math[name]
end

function numbers.tan(x) return host.sin(x) / host.cos(x) end
function numbers.asin(x) return host.atan(x, math.sqrt((1 - x) * (1 + x))) end
function numbers.acos(x) return host.atan(math.sqrt((1 - x) * (1 + x)), x) end
function numbers.log(x, base) return base and host.log(x) / host.log(base) or host.log(x) end

function numbers.random(low, high)
  if low == nil then return host.random() end
  if high == nil then low, high = 1, low end
  if not (math.tointeger(low) and math.tointeger(high) and low <= high) then
    fail("math.random(low, high) needs two whole numbers, the smaller first.")
  end
  return math.floor(low + math.floor(host.random() * (high - low + 1)))
end

-- Lists

local lists = {}

function lists.insert(list, place, value)
  if value == nil then place, value = #list + 1, place end
  for i = #list, place, -1 do list[i + 1] = list[i] end
  list[place] = value
end

function lists.remove(list, place)
  local last = #list
  place = place or last
  if place < 1 or place > last then return nil end
  local value = list[place]
  for i = place, last - 1 do list[i] = list[i + 1] end
  list[last] = nil
  return value
end

-- Insertion sort. Lua's own picks pivots by the clock, and so orders equal items by chance.
function lists.sort(list, less)
  less = less or function(a, b) return a < b end
  for i = 2, #list do
    local value, j = list[i], i - 1
    while j >= 1 and less(value, list[j]) do
      list[j + 1], j = list[j], j - 1
    end
    list[j + 1] = value
  end
end

function lists.concat(list, separator)
  local text = ""
  for i = 1, #list do text = text .. (i > 1 and separator or "") .. host.tostring(list[i]) end
  return text
end

function lists.unpack(list)
  if #list > 64 then fail("table.unpack takes at most 64 items.") end
  return table.unpack(list, 1, #list)
end

local function sorted_pairs(walked)
  local keys, place = host.sorted_keys(walked), 0
  return function()
    repeat place = place + 1 until keys[place] == nil or walked[keys[place]] ~= nil
    if keys[place] ~= nil then return keys[place], walked[keys[place]] end
  end
end

-- Texts. There are no patterns, since one can run for hours inside a single call of C.

local texts = {sub = string.sub, len = string.len}

function texts.format(pattern, ...)
  for conversion in string.gmatch(pattern, "%%[-+ #%d.]*(.)") do
    if conversion == "p" then fail("string.format has no %p.") end
  end
  local values = table.pack(...)
  for i = 1, values.n do
    if type(values[i]) ~= "number" or values[i] ~= values[i] then values[i] = host.tostring(values[i]) end
  end
  return string.format(pattern, table.unpack(values, 1, values.n))
end

-- Drawing. Wherever two numbers go, anything with an x and a y will do.

local function take_pair(usage, x, y, ...)
  if type(x) == "table" or type(x) == "userdata" then return take_pair(usage, x.x, x.y, y, ...) end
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

local function read_only(name, entries)
  setmetatable(entries, {__index = function(_, key) host.refuse_field(name, key) end})
  return host.new_library({
    __index = entries,
    __newindex = function()
      fail(name .. " cannot be changed. Make a local function, or keep a value in memory.")
    end,
  })
end

local library = {
  math = read_only("math", numbers), table = read_only("table", lists),
  string = read_only("string", texts), draw = read_only("draw", shapes),
  vec = vec, slider = host.slider, print = host.print, pairs = sorted_pairs, ipairs = ipairs,
  tostring = host.tostring, tonumber = tonumber, type = type, assert = assert, error = error,
  __probe = host.probe,
}

local of_texts = getmetatable("")
for event in pairs(of_texts) do of_texts[event] = nil end
of_texts.__index = library.string

return setmetatable({}, {__index = setmetatable(library, {__index = host.refuse_name})})
