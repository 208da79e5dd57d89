keyloom_library(document MOC USES ${lower_libraries} keyloom::project)
