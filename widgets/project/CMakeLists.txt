keyloom_library(widgets_project WIDGETS MOC USES keyloom::widgets_common)
