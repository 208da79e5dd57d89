keyloom_format_plugin(ani PRIVATE_USES keyloom::bake keyloom::image keyloom::motion)
