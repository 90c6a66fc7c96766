-- A love.graphics that paints nothing, and tells where each solid shape would be.
local lenient = require("probe_devices").lenient

local function sized(width, height)
  return lenient {
    getWidth = function() return width end,
    getHeight = function() return height end,
    getDimensions = function() return width, height end,
    getViewport = function() return 0, 0, width, height end,
    renderTo = function(_, draw) draw() end,
  }
end

local function new_font(path, size)
  local height = tonumber(path) or tonumber(size) or 12
  return lenient {
    getWidth = function(_, text) return #tostring(text) * height / 2 end,
    getHeight = function() return height end,
  }
end

local function install(probe)
  local graphics, window = lenient {}, probe.window
  local transform, stack = love.math.newTransform(), {}
  local color, canvas, font, line_width = {1, 1, 1, 1}, nil, new_font(), 1

  -- A ball that spins is no bigger for that.
  local function show(kind, x, y, width, height)
    if probe.shows_shapes and (color[4] or 1) >= 0.5 then
      local a, c, _, _, b, d = transform:getMatrix()
      local center_x, center_y = transform:transformPoint(x + width / 2, y + height / 2)
      local w, h = math.abs(width) * math.sqrt(a * a + b * b), math.abs(height) * math.sqrt(c * c + d * d)
      if math.abs(b) > math.abs(a) then
        w, h = h, w
      end
      probe.say("canvas", 0, 0, (canvas or graphics):getDimensions())
      probe.say("shape", kind, center_x - w / 2, center_y - h / 2, w, h)
    end
  end

  local function show_points(pen, ...)
    local points = type(...) == "table" and ... or {...}
    local low, high = {math.huge, math.huge}, {-math.huge, -math.huge}
    for index, value in ipairs(points) do
      local axis = 2 - index % 2
      low[axis], high[axis] = math.min(low[axis], value), math.max(high[axis], value)
    end
    local wide, tall = low[1] == high[1] and pen or 0, low[2] == high[2] and pen or 0
    show("box", low[1] - wide / 2, low[2] - tall / 2, high[1] - low[1] + wide, high[2] - low[2] + tall)
  end

  function graphics.rectangle(_, ...) show("box", ...) end
  function graphics.circle(_, x, y, radius) show("round", x - radius, y - radius, 2 * radius, 2 * radius) end
  function graphics.ellipse(_, x, y, across, down) show("round", x - across, y - down, 2 * across, 2 * down) end
  function graphics.polygon(_, ...) show_points(0, ...) end
  function graphics.line(...) show_points(line_width, ...) end
  function graphics.printf(_, x, y, width) show("text", tonumber(x) or 0, tonumber(y) or 0, width, font:getHeight()) end
  function graphics.print(text, x, y) graphics.printf(text, x, y, font:getWidth(text)) end

  function graphics.draw(image, quad, ...)
    if probe.shows_shapes then
      local place = type(quad) == "table" and {...} or {quad, ...}
      local width, height = (type(quad) == "table" and quad or image):getDimensions()
      graphics.push()
      transform:apply(love.math.newTransform(place[1] or 0, place[2] or 0, unpack(place, 3, 7)))
      show("image", 0, 0, width or 0, height or 0)
      graphics.pop()
    end
  end

  function graphics.origin() transform:reset() end
  function graphics.push() stack[#stack + 1] = transform:clone() end
  function graphics.pop() transform = table.remove(stack) or transform end
  function graphics.translate(x, y) transform:translate(x, y) end
  function graphics.scale(x, y) transform:scale(x or 1, y or x or 1) end
  function graphics.rotate(angle) transform:rotate(angle) end
  function graphics.setColor(red, ...) color = type(red) == "table" and red or {red, ...} end
  function graphics.getColor() return unpack(color) end
  function graphics.getBackgroundColor() return 0, 0, 0, 1 end
  function graphics.setLineWidth(width) line_width = width end
  function graphics.setFont(chosen) font = chosen end
  function graphics.getFont() return font end
  function graphics.setCanvas(chosen) canvas = chosen and (rawget(chosen, 1) or chosen) end
  function graphics.getCanvas() return canvas end
  function graphics.getWidth() return window.width end
  function graphics.getHeight() return window.height end
  function graphics.getDimensions() return window.width, window.height end
  function graphics.isActive() return true end

  function graphics.newImage(path)
    return sized((type(path) == "string" and love.image.newImageData(path) or path):getDimensions())
  end
  function graphics.newCanvas(width, height) return sized(width or window.width, height or window.height) end
  function graphics.newQuad(_, _, width, height) return sized(width, height) end
  graphics.newFont, graphics.setNewFont, graphics.newImageFont = new_font, new_font, new_font
  for _, name in ipairs {"newShader", "newText", "newParticleSystem", "newSpriteBatch", "newMesh"} do
    graphics[name] = function() return sized(0, 0) end
  end
  love.graphics = graphics
end

return {install = install}
