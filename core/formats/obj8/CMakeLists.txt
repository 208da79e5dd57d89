keyloom_format_plugin(obj8 PRIVATE_USES keyloom::bake keyloom::image)
