keyloom_library(inspect USES keyloom::io keyloom::render)
