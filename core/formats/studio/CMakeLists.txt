keyloom_format_plugin(studio PRIVATE_USES keyloom::pose keyloom::image)
