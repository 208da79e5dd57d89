keyloom_library(render
    SOURCES camera.cpp gl_objects.cpp offscreen.cpp overlay.cpp picking.cpp renderer.cpp
    USES keyloom::pose keyloom::image
    PRIVATE_USES PkgConfig::epoxy)

set(shaders mesh.vert mesh.frag overlay.vert overlay.frag)
list(TRANSFORM shaders PREPEND ${PROJECT_SOURCE_DIR}/resources/shaders/)
qt_add_resources(keyloom_render shaders PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${shaders})
