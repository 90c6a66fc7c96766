std = "lua54"

-- What Pong Lab gives a script, and what it calls.
local script = {
  read_globals = {"vec", "slider", "draw"},
  globals = {"update", "bounce", "steer", "collide"},
}
files["resources/scripts"] = script
files["tests/quiz"] = script
files["tests/released"] = script

-- A new script names every argument, and its loop over the paddles is left for the student to fill.
files["resources/scripts/starters"] = {ignore = {"212", "213"}}

-- LÖVE runs LuaJIT. Its probe stands in for parts of LÖVE, and of Lua's own library.
files["resources/probes/love"] = {std = "luajit", globals = {"love"}, ignore = {"122"}}
files["tests/games"] = {std = "luajit", globals = {"love"}}

-- A starter leaves a branch for the student to fill, and its adapter calls the other file's update.
files["resources/starters/lua"] = {globals = {"update", "collide"}, ignore = {"542"}}

-- A lesson's script is handed arguments that it may not need yet, and a listing is called by its test.
files["lessons/content"] = {
  read_globals = script.read_globals,
  allow_defined_top = true,
  ignore = {"131", "212"},
}
