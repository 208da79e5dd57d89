# The plugin only starts the reader program, so Assimp is never loaded into Keyloom itself.
keyloom_format_plugin(assimp SOURCES assimp_plugin.cpp protocol.cpp)

keyloom_program(keyloom-assimp-reader
    SOURCES clips.cpp convert.cpp materials.cpp meshes.cpp protocol.cpp reader_main.cpp space.cpp messages.cpp
            collada/assimp_input.cpp collada/channels.cpp collada/document.cpp collada/node_motion.cpp
            collada/sampler.cpp collada/scene.cpp collada/transform_stack.cpp
    PRIVATE_USES keyloom::imported keyloom::image keyloom::bake assimp::assimp pugixml::pugixml PkgConfig::minizip)
set_target_properties(keyloom-assimp-reader PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${KEYLOOM_PLUGIN_DIRECTORY})
add_dependencies(keyloom_format_assimp keyloom-assimp-reader)
