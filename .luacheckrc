std = "lua54"

-- What Pong Lab gives a script, and what it calls.
local script = {
  read_globals = {"vec", "slider", "draw"},
  globals = {"update", "bounce", "steer"},
}
files["resources/scripts"] = script

-- A starter leaves a branch for the student to fill, and its adapter calls the other file's update.
files["resources/starters/lua"] = {globals = {"update"}, ignore = {"542"}}
