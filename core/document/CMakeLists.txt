keyloom_library(document MOC USES ${lower_libraries} keyloom::project PRIVATE_USES Qt6::Concurrent)
