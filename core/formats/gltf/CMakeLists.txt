# Found by hand, because the pkg-config file that Draco's own build installs names no real folder.
find_path(DRACO_HEADERS draco/compression/decode.h REQUIRED)
find_library(DRACO_LIBRARY draco REQUIRED)
include_directories(SYSTEM ${DRACO_HEADERS})
find_package(meshoptimizer REQUIRED)
keyloom_format_plugin(gltf
    PRIVATE_USES keyloom::imported keyloom::bake keyloom::image ${DRACO_LIBRARY} meshoptimizer::meshoptimizer)
