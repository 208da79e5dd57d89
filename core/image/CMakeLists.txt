keyloom_library(image USES keyloom::base Qt6::Gui)
