keyloom_library(inspect COLD USES keyloom::io keyloom::render)
