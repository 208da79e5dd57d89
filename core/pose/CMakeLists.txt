file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/kernels\\.cpp$")
keyloom_library(pose SOURCES ${sources} USES keyloom::scene)

# kernels.h says why this is a module. Highway compiles its source once for each instruction set, by including it again.
pkg_check_modules(highway REQUIRED IMPORTED_TARGET libhwy)
add_library(keyloom_kernels MODULE)
keyloom_configure(keyloom_kernels SOURCES compiled/kernels.cpp PRIVATE_USES PkgConfig::highway)
set_source_files_properties(compiled/kernels.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
set_target_properties(keyloom_kernels PROPERTIES
    UNITY_BUILD OFF PREFIX lib LIBRARY_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/keyloom)
add_dependencies(keyloom_pose keyloom_kernels)
