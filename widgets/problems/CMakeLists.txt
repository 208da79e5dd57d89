keyloom_library(widgets_problems WIDGETS MOC USES keyloom::widgets_common)
