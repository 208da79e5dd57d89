keyloom_library(scene USES keyloom::base keyloom::curve glm::glm)
