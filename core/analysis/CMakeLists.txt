keyloom_library(analysis USES keyloom::pose)
