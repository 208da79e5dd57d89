keyloom_library(motion APART landmark_errors.cpp USES keyloom::pose PRIVATE_USES keyloom::bake)
# Unrolling the small matrix loops of key reduction takes -O3.
target_compile_options(keyloom_motion PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O3>)
# A loop with a square root or a choice in it vectorises only if it need not set errno or trap.
set_source_files_properties(landmark_errors.cpp PROPERTIES
    SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS "$<$<CXX_COMPILER_ID:GNU,Clang>:-fno-math-errno;-fno-trapping-math>")
