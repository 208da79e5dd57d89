keyloom_library(widgets_details WIDGETS MOC USES keyloom::widgets_common)
