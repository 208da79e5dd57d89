keyloom_format_plugin(keyloom PRIVATE_USES PkgConfig::zstd)
