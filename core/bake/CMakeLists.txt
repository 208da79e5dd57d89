keyloom_library(bake SOURCES linear_fit.cpp rigid_skin.cpp world_bake.cpp USES keyloom::pose)
