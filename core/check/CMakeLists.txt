keyloom_library(check USES keyloom::export)
