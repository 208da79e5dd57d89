keyloom_library(widgets_timeline WIDGETS MOC SOURCES time_slider.cpp transport.cpp USES keyloom::widgets_common)
