keyloom_library(motion USES keyloom::pose PRIVATE_USES keyloom::play)
# Unrolling the small matrix loops of key reduction takes -O3.
target_compile_options(keyloom_motion PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O3>)
