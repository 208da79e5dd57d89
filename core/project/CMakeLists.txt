keyloom_library(project USES keyloom::export)
