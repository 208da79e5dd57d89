keyloom_library(widgets_inspector WIDGETS MOC USES keyloom::widgets_common keyloom::operations)
