keyloom_library(document MOC USES keyloom::check keyloom::project keyloom::xplane)
