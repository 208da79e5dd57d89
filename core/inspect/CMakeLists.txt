keyloom_library(inspect USES keyloom::io keyloom::render PRIVATE_USES keyloom::play)
