keyloom_library(widgets_curves WIDGETS MOC USES keyloom::widgets_common)
