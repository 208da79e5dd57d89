keyloom_library(io USES keyloom::scene)
