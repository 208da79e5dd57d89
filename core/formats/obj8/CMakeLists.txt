keyloom_format_plugin(obj8 PRIVATE_USES keyloom::xplane keyloom::image FastFloat::fast_float)
