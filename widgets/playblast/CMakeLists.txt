keyloom_library(widgets_playblast WIDGETS MOC USES keyloom::widgets_common)
