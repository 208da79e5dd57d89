keyloom_library(motion USES keyloom::pose)
