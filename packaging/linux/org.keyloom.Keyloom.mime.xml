<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-keyloom-project">
    <comment>Keyloom project</comment>
    <magic priority="60"><match type="string" offset="0" value="KEYLOOM\x1a"/></magic>
    <glob pattern="*.keyloom"/>
  </mime-type>
  <!-- Cursors and Wavefront meshes have the next two extensions too, so the content decides. -->
  <mime-type type="model/x-keyframe-text">
    <comment>Keyframe text</comment>
    <sub-class-of type="text/plain"/>
    <magic priority="40"><match type="string" offset="0:1024" value="\nkf "/></magic>
    <glob pattern="*.ani"/>
  </mime-type>
  <mime-type type="model/x-xplane-object">
    <comment>X-Plane object</comment>
    <sub-class-of type="text/plain"/>
    <magic priority="60">
      <match type="string" offset="2:8" value="800"><match type="string" offset="6:16" value="OBJ"/></match>
    </magic>
    <glob pattern="*.obj"/>
  </mime-type>
  <mime-type type="model/x-xplane-aircraft">
    <comment>X-Plane aircraft</comment>
    <sub-class-of type="text/plain"/>
    <magic priority="60">
      <match type="string" offset="6:12" value=" Version"><match type="string" offset="14:24" value="ACF"/></match>
    </magic>
    <glob pattern="*.acf"/>
  </mime-type>
</mime-info>
