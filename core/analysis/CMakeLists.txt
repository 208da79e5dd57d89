keyloom_library(analysis SOURCES moments.cpp motion_distance.cpp probes.cpp USES keyloom::pose)
