# Built by the fuzz preset, and run by ./dev fuzz.
keyloom_program(keyloom-fuzz PRIVATE_USES keyloom::io keyloom::pose keyloom::image)
target_link_options(keyloom-fuzz PRIVATE -fsanitize=fuzzer -rdynamic)
foreach(format ani obj8 acf studio gltf fbx bvh keyloom)
    add_dependencies(keyloom-fuzz keyloom_format_${format})
endforeach()
