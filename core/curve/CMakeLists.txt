keyloom_library(curve)
# Unrolling the small matrix loops of key reduction takes -O3.
target_compile_options(keyloom_curve PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O3>)
