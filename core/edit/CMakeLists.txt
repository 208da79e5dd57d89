keyloom_library(edit USES keyloom::motion keyloom::io)
