keyloom_library(widgets_clips WIDGETS MOC USES keyloom::widgets_common)
