keyloom_library(curve)
