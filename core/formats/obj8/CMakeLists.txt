keyloom_format_plugin(obj8 PRIVATE_USES keyloom::cockpit keyloom::image FastFloat::fast_float)
