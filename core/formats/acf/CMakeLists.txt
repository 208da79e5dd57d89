keyloom_format_plugin(acf)
