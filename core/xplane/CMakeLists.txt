keyloom_library(xplane USES keyloom::bake keyloom::edit PRIVATE_USES keyloom::image)
