keyloom_library(widgets_tools WIDGETS MOC USES keyloom::widgets_common)
