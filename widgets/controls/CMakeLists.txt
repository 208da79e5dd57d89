keyloom_library(widgets_controls WIDGETS MOC
    SOURCES binding_panel.cpp control_list.cpp control_panel.cpp
    USES keyloom::widgets_common)
