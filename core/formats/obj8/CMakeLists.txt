keyloom_format_plugin(obj8 PRIVATE_USES keyloom::cockpit keyloom::image Qt6::Concurrent FastFloat::fast_float)
