# The support code is compiled again here. The tests' copy is not optimised, and its inline functions would stand in
# for the product's own at run time.
file(GLOB sources CONFIGURE_DEPENDS *.cpp ../support/*.cpp)
set_source_files_properties(../support/support.cpp PROPERTIES COMPILE_DEFINITIONS KEYLOOM_SOURCE="${PROJECT_SOURCE_DIR}")
keyloom_program(keyloom-bench WIDGETS SOURCES ${sources} PRIVATE_USES keyloom::desktop Qt6::Test benchmark::benchmark
    assimp::assimp)
