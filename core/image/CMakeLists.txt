keyloom_library(image SOURCES atlas.cpp dds.cpp image_codec.cpp USES keyloom::base Qt6::Gui)
