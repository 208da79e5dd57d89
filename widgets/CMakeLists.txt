# A panel's folder uses the core and the shared folders, and no other panel's. `./dev lint` checks that.
keyloom_library(widgets WIDGETS MOC COLD HOT curves timeaxis viewport
    USES keyloom::document Qt6::Widgets Qt6::OpenGLWidgets)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB files CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/keymaps/*.json)
qt_add_resources(keyloom_widgets widgets PREFIX / BASE ${resources} FILES ${files} ${resources}/theme.qss)
