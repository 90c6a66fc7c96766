<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ponglab+toml">
    <comment>Pong Lab file</comment>
    <sub-class-of type="application/toml"/>
    <icon name="org.ponglab.PongLab"/>
    <!-- Every TOML file has this name, so the format line decides. -->
    <glob pattern="*.toml"/>
    <magic priority="50">
      <match type="string" offset="0:3" value="format = 1"/>
      <match type="string" offset="0:3" value="format = 2"/>
      <match type="string" offset="0:512" value="\nformat = 1"/>
      <match type="string" offset="0:512" value="\nformat = 2"/>
    </magic>
  </mime-type>
</mime-info>
