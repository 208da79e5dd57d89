keyloom_format_plugin(fbx PRIVATE_USES keyloom::imported keyloom::bake keyloom::image ZLIB::ZLIB FastFloat::fast_float)
