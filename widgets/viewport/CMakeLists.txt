keyloom_library(widgets_viewport WIDGETS MOC
    SOURCES viewport.cpp viewport_panel.cpp
    USES keyloom::widgets_common keyloom::operations Qt6::OpenGLWidgets)
