keyloom_library(export USES keyloom::diff)
