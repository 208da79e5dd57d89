keyloom_library(motion USES keyloom::pose PRIVATE_USES keyloom::play)
