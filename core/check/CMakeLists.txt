keyloom_library(check USES keyloom::motion keyloom::image keyloom::io)
