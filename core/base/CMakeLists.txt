keyloom_library(base
    USES Qt6::Core tl::expected
    PRIVATE_USES FastFloat::fast_float)
set_source_files_properties(product.cpp PROPERTIES COMPILE_DEFINITIONS KEYLOOM_VERSION="${PROJECT_VERSION}")
