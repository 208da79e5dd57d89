keyloom_library(sprites COLD USES keyloom::edit keyloom::image PRIVATE_USES keyloom::bake)
