keyloom_library(diff USES keyloom::inspect keyloom::sprites)
