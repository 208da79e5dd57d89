keyloom_format_plugin(ani
    SOURCES ani_export.cpp ani_plugin.cpp ani_reader.cpp ani_text.cpp mesh_pairing.cpp wavefront_writer.cpp
    PRIVATE_USES keyloom::bake keyloom::image)
