keyloom_library(sprites USES keyloom::edit keyloom::image PRIVATE_USES keyloom::bake)
