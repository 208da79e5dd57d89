keyloom_library(check COLD USES keyloom::export)
