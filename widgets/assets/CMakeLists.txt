keyloom_library(widgets_assets WIDGETS MOC USES keyloom::widgets_common)
