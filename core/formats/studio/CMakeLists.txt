keyloom_format_plugin(studio PRIVATE_USES keyloom::bake keyloom::image)
