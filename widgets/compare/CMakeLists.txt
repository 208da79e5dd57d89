keyloom_library(widgets_compare WIDGETS MOC USES keyloom::widgets_common)
