keyloom_library(widgets_outliner WIDGETS MOC USES keyloom::widgets_common)
