keyloom_library(cockpit USES keyloom::bake keyloom::io)
