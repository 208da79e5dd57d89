keyloom_library(operations USES ${lower_libraries})
