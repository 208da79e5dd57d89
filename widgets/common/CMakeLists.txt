keyloom_library(widgets_common WIDGETS MOC USES keyloom::document Qt6::Widgets Qt6::OpenGLWidgets)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(keyloom_widgets_common look PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${icons} ${PROJECT_SOURCE_DIR}/resources/theme.qss)
