keyloom_library(widgets_inspector WIDGETS MOC
    SOURCES control_section.cpp file_section.cpp inspector.cpp key_section.cpp node_section.cpp
    USES keyloom::widgets_common keyloom::operations)
