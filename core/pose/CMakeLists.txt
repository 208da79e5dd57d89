keyloom_library(pose USES keyloom::scene)
