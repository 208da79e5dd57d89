# Not a plugin: what the readers of modelling programs' files share.
keyloom_library(imported USES keyloom::io)
