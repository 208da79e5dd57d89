keyloom_library(widgets_timeline WIDGETS MOC USES keyloom::widgets_common)
