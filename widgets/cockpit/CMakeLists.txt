keyloom_library(widgets_cockpit WIDGETS MOC USES keyloom::widgets_common)
