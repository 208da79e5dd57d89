keyloom_library(diff USES keyloom::pose PRIVATE_USES keyloom::image)
