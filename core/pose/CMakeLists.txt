keyloom_library(pose SOURCES geometry.cpp rig.cpp skinning.cpp USES keyloom::scene)
