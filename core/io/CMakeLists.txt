keyloom_library(io USES keyloom::scene PRIVATE_USES keyloom::image ZLIB::ZLIB)
