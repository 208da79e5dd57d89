keyloom_library(widgets_source WIDGETS MOC USES keyloom::widgets_common)
