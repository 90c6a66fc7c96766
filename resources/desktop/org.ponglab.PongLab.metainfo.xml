<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.ponglab.PongLab</id>
  <name>Pong Lab</name>
  <summary>See how game collisions and game AI work</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Pong Lab is a playable Pong that shows what its simulation really computed, with the numbers.
      An exact referee says when a classic collision technique gets it wrong.
    </p>
    <p>It comes with a course of lessons, experiments on thousands of shots, and a mode for projectors.</p>
  </description>
  <launchable type="desktop-id">org.ponglab.PongLab.desktop</launchable>
  <provides>
    <binary>ponglab</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
