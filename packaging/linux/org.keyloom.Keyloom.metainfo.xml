<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.keyloom.Keyloom</id>
  <name>Keyloom</name>
  <summary>Edit, inspect and compare animation</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Keyloom authors</developer_name>
  <description>
    <p>
      Keyloom opens animated files, edits their curves with Bezier handles beside a viewport, and writes glTF, X-Plane
      objects, Keyframe Studio JSON and keyframe text. Every export is read back and measured, so motion is never changed
      or lost in silence.
    </p>
    <p>It also shows what is really in a file, and exactly how two exports differ.</p>
  </description>
  <launchable type="desktop-id">org.keyloom.Keyloom.desktop</launchable>
  <provides>
    <binary>keyloom</binary>
    <binary>keyloom-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
