keyloom_library(project USES keyloom::operations)
