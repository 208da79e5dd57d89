keyloom_library(xplane COLD USES keyloom::bake keyloom::edit PRIVATE_USES keyloom::image)
