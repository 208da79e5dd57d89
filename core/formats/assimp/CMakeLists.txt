# The plugin only starts the reader program, so Assimp is never loaded into Keyloom itself.
keyloom_format_plugin(assimp SOURCES assimp_plugin.cpp protocol.cpp)

keyloom_program(keyloom-assimp-reader
    SOURCES clips.cpp convert.cpp materials.cpp meshes.cpp protocol.cpp reader_main.cpp space.cpp
    PRIVATE_USES keyloom::imported keyloom::image assimp::assimp)
set_target_properties(keyloom-assimp-reader PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${KEYLOOM_PLUGIN_DIRECTORY})
add_dependencies(keyloom_format_assimp keyloom-assimp-reader)
