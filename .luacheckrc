std = "lua54"

-- What Pong Lab gives a script, and what it calls.
local script = {
  read_globals = {"vec", "slider", "draw"},
  globals = {"update", "bounce", "steer"},
}
files["resources/scripts"] = script
