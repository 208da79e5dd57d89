keyloom_library(render
    USES keyloom::pose keyloom::image
    PRIVATE_USES PkgConfig::epoxy)

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/shaders/*)
qt_add_resources(keyloom_render shaders PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${shaders})
