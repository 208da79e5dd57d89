keyloom_library(widgets_outliner WIDGETS MOC SOURCES node_view.cpp outliner.cpp USES keyloom::widgets_common)
