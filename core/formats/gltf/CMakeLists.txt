pkg_check_modules(draco REQUIRED IMPORTED_TARGET draco)
keyloom_format_plugin(gltf PRIVATE_USES keyloom::imported keyloom::bake keyloom::image PkgConfig::draco)
