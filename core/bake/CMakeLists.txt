keyloom_library(bake USES keyloom::pose)
