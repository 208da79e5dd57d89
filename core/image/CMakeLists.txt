keyloom_library(image SOURCES image_codec.cpp USES keyloom::base Qt6::Gui)
