keyloom_library(project COLD USES keyloom::export)
