keyloom_library(export USES keyloom::diff PRIVATE_USES keyloom::bake)
