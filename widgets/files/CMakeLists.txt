keyloom_library(widgets_files WIDGETS MOC USES keyloom::widgets_common keyloom::operations)
