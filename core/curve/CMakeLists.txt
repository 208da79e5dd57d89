keyloom_library(curve SOURCES bezier.cpp curve.cpp evaluate.cpp handles.cpp key_edits.cpp)
