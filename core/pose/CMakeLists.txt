keyloom_library(pose SOURCES bindings.cpp geometry.cpp rig.cpp skinning.cpp USES keyloom::scene)
