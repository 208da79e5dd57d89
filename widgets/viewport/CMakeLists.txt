keyloom_library(widgets_viewport WIDGETS MOC USES keyloom::widgets_common keyloom::operations Qt6::OpenGLWidgets)
