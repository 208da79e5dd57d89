keyloom_library(widgets_controls WIDGETS MOC USES keyloom::widgets_common)
