pkg_check_modules(highway REQUIRED IMPORTED_TARGET libhwy)
keyloom_library(play USES keyloom::pose PRIVATE_USES PkgConfig::highway)
# Highway compiles lanes.cpp once for each instruction set, by including it again.
set_source_files_properties(lanes.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
set_target_properties(keyloom_play PROPERTIES UNITY_BUILD OFF)
